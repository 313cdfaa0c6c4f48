#pragma once

#include "control/session/state_machine.h"
#include "net/limits.h"

#include <QPointer>

namespace gridfire::net {
class LetterPeer;
class Relays;
struct LetterInvitation;
} // namespace gridfire::net

namespace gridfire::control {

class Match;
class RemoteDriver;

/// Playing with one friend at another computer: from the invitation, through a game, to its rematches. It
/// joins the state machine to a peer, a match, a disk and a clock.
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

    // Over a direct link. `own` is the Person or Computer who plays here.
    static Result<Handle, net::Failure> host(const net::Offer& offer, const storage::Occupant& own,
                                             const net::Address& listenOn, const net::Timing& timing = {});
    static Result<Handle, net::Failure> join(const net::Invitation& invitation, const storage::Occupant& own,
                                             const net::Timing& timing = {});

    // By letters. They are pasted, and also go through those of the invitation's relays that `relays` allows.
    static Handle invite(net::Offer offer, const storage::Occupant& own, const QStringList& relayUrls = {},
                         net::Relays* relays = nullptr);
    static Handle join(const net::LetterInvitation& invitation, const storage::Occupant& own,
                       net::Relays* relays = nullptr);

    /// Either way. The record must have its link. If that cannot be opened, failed() follows.
    static Handle resume(const storage::Record& record, const net::Timing& timing = {},
                         net::Relays* relays = nullptr);

    // The same over any channel.
    static Handle host(std::unique_ptr<net::Peer> peer, const net::Offer& offer, const storage::Occupant& own,
                       const net::Timing& timing = {});
    static Handle join(std::unique_ptr<net::Peer> peer, const storage::Occupant& own,
                       const net::Timing& timing = {});
    static Handle resume(std::unique_ptr<net::Peer> peer, const storage::Record& record,
                         const net::Timing& timing = {});

    ~Session() override;

    storage::Stage stage() const { return state_.stage(); }
    bool hosting() const { return state_.seat == net::kHostSeat; }
    net::Abilities abilities() const { return peer_->abilities(); }
    /// Null unless the game is played by letters.
    net::LetterPeer* letters() const;
    /// For a host. net::parseInvitation() takes Gridfire's apart, into the address and the code.
    QString invitation() const { return peer_->invitation(); }
    /// For a guest, after offered(). `own` takes the place of the occupant that it joined with.
    void accept(const std::optional<storage::Occupant>& own = std::nullopt);

    /// The game that is on show, or is about to be. Null until a guest has accepted.
    const storage::Record* record() const;
    /// That of record(), until this side has asked for the next game.
    const QUuid& latestGame() const { return state_.game; }
    /// Empty until the other side is seated.
    QString friendName() const;
    storage::FairPlay fairPlay() const;
    /// Whether nothing more will happen in record(): it is over and checked, or was abandoned.
    bool closed() const;
    /// Whether a closed game still needs its link: for its last messages, or for letters that may yet come.
    bool keepsLink() const;

    net::LinkState linkState() const { return peer_->state(); }
    /// Why the link is closed or stays interrupted, if that is known.
    const std::optional<net::Failure>& failure() const { return state_.failure ? state_.failure : failure_; }
    /// Empty until a guest has accepted, and where the protocol has none.
    QByteArray seatKey() const { return peer_->savedLink().value_or(storage::SavedLink()).key; }
    /// Where the host listens or the guest dials.
    net::Address address() const;
    /// Tries again at once, there. Does nothing once the game is closed and the friend knows it.
    void reconnect(const net::Address& address);

    /// The latest lines, oldest first.
    const std::vector<storage::ChatLine>& chat() const { return state_.network.chat; }
    /// Makes it one line, or several if it is longer than net::kMaxChatLength.
    void say(const QString& text);

    /// Once the game is over and verified, while the other side is still there.
    bool canRematch() const;
    bool rematchAsked() const { return closed() && !state_.network.closed(); }
    const std::optional<NextGame>& friendsRequest() const { return state_.friendsRequest; }
    /// Asks for a rematch, or agrees to the friend's request. When both have, ready() follows.
    void askRematch();
    bool canPropose() const { return canRematch() && !rematchAsked() && abilities().propose; }
    /// Asks for a game of the same kind under other rules. In the offer, this side counts as the host. False
    /// if the friend cannot be asked, or could not play it.
    bool propose(net::Offer offer);

    /// While comparing: whose save is the older, and whether this side has yet to answer.
    bool hasOlderSave() const { return state_.older == state_.seat; }
    bool canGoOn() const;
    /// Agrees to go on from the later record. To refuse, abandon().
    void goOn() { handle(event::GoOn{}); }

    /// Leaves for good. The game goes to the history as it is, and the other side is told when it can be.
    void abandon() { handle(event::Abandon{}); }
    /// Call it before putting the session away. It withdraws a request that has had no answer.
    void leave() { handle(event::Leave{}); }

    // For whoever runs the match and keeps its record.

    /// Takes the remote seat of a match that was made from record(), and from now on has its record saved.
    void seatIn(Match& match);
    /// Lets go of the match, the saver and every listener, to deliver the last messages by itself.
    void detach();
    /// Hands each state of each game to `save`. Nothing that follows from it is sent until saved().
    void saveWith(std::function<void(const storage::Record&)> save);
    bool hasSaver() const { return save_ != nullptr; }
    /// Whether the latest state has reached the disk. If not, it is handed over again in a while.
    void saved(bool succeeded = true);
    bool cannotSave() const { return saveAgain_.isActive(); }

signals:
    void offered(const gridfire::net::Offer& offer);
    /// A guest has seen the offer and left. The code is still good.
    void declined(const QString& name);
    /// record() needs a new match: it is a game that can begin, or one that has been corrected.
    void ready();
    /// The closed game, with its link while it keepsLink(); and then once without.
    void leaving(const gridfire::storage::Record& record);

    /// Any of the stage, the link's state, its failure, the requests and cannotSave() may be different.
    void changed();
    /// The link or the game is closed. Unless closed(), the game is kept, and reconnect() may mend it.
    void failed(const gridfire::net::Failure& failure);
    void chatted(const gridfire::storage::ChatLine& line);

private:
    Session(std::unique_ptr<net::Peer> peer, storage::Occupant own, Seat seat, const net::Timing& timing);

    void prepare(storage::Record record);
    void askFor(const NextGame& request);
    void setFailure(const std::optional<net::Failure>& failure);
    void fail(const net::Failure& failure);

    /// Takes one step, and sends its messages.
    void apply(const SessionEvent& event);
    /// The same from outside, so that the result is saved and announced.
    void handle(const SessionEvent& event);
    void replaceMatch(storage::Record record);
    void compareSaves();

    /// Sends what the game has made due, and has the whole saved as one change.
    void update();
    void updateGame();
    void store();
    void storeClosedLink(storage::NetworkGame network, const storage::Record& game);
    void release();

    /// Acts on what has come in, and emits what has changed. Always from the event loop.
    void receiveAll();
    void receiveSoon();
    void receive(const net::Message& message);
    void announce();

    std::unique_ptr<net::Peer> peer_;
    storage::Occupant own_;
    SessionState state_;
    std::optional<net::Offer> offer_;         ///< Until it is accepted.
    std::optional<storage::Record> next_;     ///< The session's game, while no match plays it.
    std::optional<storage::Record> caughtUp_; ///< Takes its place if both agree to go on.
    QPointer<Match> match_;
    std::unique_ptr<RemoteDriver> driver_; ///< Null unless the match plays the session's game.

    std::function<void(const storage::Record&)> save_;
    std::optional<storage::Record> lastSaved_;
    std::optional<storage::Record> lastLeaving_;
    bool unsaved_ = false;
    QTimer saveAgain_;

    std::optional<net::Failure> failure_; ///< Of the link.
    std::vector<storage::ChatLine> newChat_;
    QTimer patience_; ///< With the other side, once the game has ended.
    bool busy_ = false;
    bool dismissed_ = false;
    bool readyAnnounced_ = false;
    bool failureAnnounced_ = false;
};

} // namespace gridfire::control
