#pragma once

#include "common/result.h"
#include "net/limits.h"
#include "net/peer.h"
#include "record/record.h"

#include <QPointer>
#include <QTimer>

#include <functional>
#include <memory>

namespace gridfire::control {

class Match;
class RemoteDriver;

struct ChatLine {
    bool own = false;
    QString text; ///< Plain text on one line.
};

/// One sitting with a friend at another computer: from the invitation, through a game, to its rematches.
///
/// Make one with host() or join(). When it is ready(), hand it to GameController::start(), which from then on
/// has it as session(). Moves and surrender go through the SeatView, as in any game. To cancel or to decline,
/// destroy it; that may be done in answer to any of its signals.
class Session : public QObject {
    Q_OBJECT

public:
    /// Deletes later, having closed the link at once.
    struct Closer {
        void operator()(Session* session) const;
    };
    using Handle = std::unique_ptr<Session, Closer>;

    /// `own` is the Person or Computer who plays here. It fills in the offer's host.
    static Result<Handle, net::Failure> host(net::Offer offer, const storage::Occupant& own,
                                             const net::Address& listenOn, const net::Timing& timing = {});
    static Result<Handle, net::Failure> join(const net::Invitation& invitation, const storage::Occupant& own,
                                             const net::Timing& timing = {});
    /// The record must have its seating. If the link cannot be opened, failed() follows.
    static Handle resume(const storage::Record& record, const net::Timing& timing = {});

    /// The same over any protocol.
    static Handle host(std::unique_ptr<net::Peer> peer, const net::Offer& offer, const storage::Occupant& own,
                       const net::Timing& timing = {});
    static Handle join(std::unique_ptr<net::Peer> peer, const storage::Occupant& own,
                       const net::Timing& timing = {});

    bool hosting() const { return ownSeat_ == net::kHostSeat; }
    storage::Protocol protocol() const { return peer_->protocol(); }
    /// For a host. net::parseInvitation() takes Gridfire's apart, into the address and the code.
    QString invitation() const { return peer_->invitation(); }
    /// For a guest, after offered(). `own` takes the place of the occupant that it joined with.
    void accept(const std::optional<storage::Occupant>& own = std::nullopt);

    /// Null until a guest has accepted.
    const storage::Record* record() const;
    /// Empty until the other side is seated.
    QString friendName() const;

    net::LinkState linkState() const { return peer_->state(); }
    /// Why the link is closed or stays interrupted, if that is known.
    const std::optional<net::Failure>& failure() const { return failure_; }
    /// Where the host listens or the guest dials.
    net::Address address() const;
    /// Tries again at once, there. Does nothing once the game is closed.
    void reconnect(const net::Address& address);

    /// The latest lines of this sitting, oldest first.
    const std::vector<ChatLine>& chat() const { return chat_; }
    /// Makes it one line, and cuts it to net::kMaxChatLength.
    void say(const QString& text);

    /// Pending until fairPlayFound().
    storage::FairPlay fairPlay() const;

    /// Once the game is over and verified, while the other side is still there.
    bool canRematch() const;
    bool rematchAsked() const { return rematch_[ownSeat_]; }
    bool rematchOffered() const { return rematch_[opponentOf(ownSeat_)]; }
    /// Asks, or agrees. When both have, the controller starts the next game, and emits matchChanged().
    void askRematch();

    /// Leaves for good, and tells the other side if it can be reached. The game goes to the history as it is.
    void abandon();
    /// Whether nothing more will happen in this game: it is over and checked, or was abandoned.
    bool closed() const;

    // For whoever runs the match and keeps its record.

    /// Takes the remote seat of a match that was made from record(). The caller owns the driver.
    RemoteDriver* seatIn(Match& match);
    /// Sends what is due, and has the record saved. Call it when the match is seated and its changes are
    /// kept.
    void speakUp();
    /// Nothing is sent while `saving` is true. Call saved() whenever it has become false.
    void waitFor(std::function<bool()> saving) { saving_ = std::move(saving); }
    void saved();

signals:
    void offered(const gridfire::net::Offer& offer);
    /// A guest has seen the offer and left. The code is still good.
    void declined(const QString& name);
    /// record() is a game that can begin.
    void ready();
    /// record() is different, and no match has it yet.
    void recordChanged();

    /// linkState() or failure() is different.
    void linkChanged();
    /// The link is closed. Unless closed(), the game is kept, and reconnect() may mend it.
    void failed(const gridfire::net::Failure& failure);
    void chatted(const gridfire::control::ChatLine& line);
    /// The other fleet, if it was shown, is now in the record and the view.
    void fairPlayFound();
    /// canRematch(), rematchAsked() or rematchOffered() may be different.
    void rematchChanged();
    void gameClosed();

private:
    Session(std::unique_ptr<net::Peer> peer, storage::Occupant own, Seat ownSeat, const net::Timing& timing);

    using Change = std::function<void(storage::Record&)>;

    void watchPeer();
    void seat(const storage::Remote& other);
    void setFailure(const std::optional<net::Failure>& failure);
    void fail(const net::Failure& failure);

    /// Changes the record, lets this side speak, and has the result saved.
    void amend(const Change& change);
    void speak(storage::Record& record);
    void concludeIfDue(storage::Record& record);
    void closeGame(storage::Record& record);
    bool friendMissedEnd() const;
    void onTimeUp();

    /// Acts on what has come in, and emits what has changed. Always from the event loop.
    void step();
    void stepSoon();
    bool canListen() const;
    void hear(const net::Message& message, storage::Record& record);
    void addChat(const ChatLine& line);
    void beginRematch();

    std::unique_ptr<net::Peer> peer_;
    storage::Occupant own_;
    Seat ownSeat_;
    std::optional<net::Offer> offer_;
    std::optional<storage::Record> opening_; ///< The record until a match has it.
    QPointer<Match> match_;
    RemoteDriver* driver_ = nullptr;
    std::function<bool()> saving_;

    std::optional<net::Failure> failure_;
    std::optional<net::Failure> farewell_; ///< The other side has ended the game, and the link is to close.
    std::vector<ChatLine> chat_;
    PerSeat<bool> rematch_;
    QTimer patience_; ///< With the other side, once the game has ended.
    bool timeUp_ = false;
    bool seated_ = false;
    bool stepping_ = false;
    bool dismissed_ = false;

    /// Which of the signals that come once in a game have been emitted.
    struct Announced {
        bool ready = false;
        bool fairPlay = false;
        bool closed = false;
    } announced_;
};

} // namespace gridfire::control
