#pragma once

#include "net/invitation.h"
#include "net/message.h"

#include <QObject>

#include <deque>

namespace gridfire::net {

enum class LinkState {
    Waiting, ///< For a guest to take the seat, or for the host to answer.
    Connected,
    Interrupted, ///< The host listens and the guest redials. Moves and chat are kept until it is back.
    Closed,
};

/// What the other side can do, over the protocol that reaches it.
struct Abilities {
    bool resume = false;  ///< Go on after a break.
    bool prove = false;   ///< Commit to its secrets and its luck, and show them.
    bool rematch = false; ///< Play again.
    bool propose = false; ///< Play again under other rules.
    /// It may be away for any time, and writes only when it has something to say. Nothing waits on a clock or
    /// for a last acknowledgement.
    bool byLetter = false;
};

/// The other side of a network game, behind whichever protocol reaches it. It gives each message once and in
/// order. Only refuse() emits more than stateChanged() from within a call to it.
///
/// A host's peer emits seated() when a guest has taken the seat. A guest's emits offered(), is told to
/// accept(), and then emits seated(). Messages flow from then on. It may emit seated() again after a break.
class Peer : public QObject {
    Q_OBJECT

public:
    /// For the record.
    virtual storage::Protocol protocol() const = 0;
    virtual Abilities abilities() const = 0;
    /// Whether the other side knows all that the offer holds.
    virtual bool canPlay(const Offer& /*offer*/) const { return true; }
    LinkState state() const { return state_; }
    /// What a host hands to the friend. Empty for a guest.
    virtual QString invitation() const { return {}; }

    /// Changes how this side is named, where the protocol has not told the other side for good yet.
    virtual void introduce(const storage::Remote& /*own*/) {}
    virtual void accept() = 0;
    /// Declines an offer, or leaves. Whatever has been sent still goes out, if it can at once.
    virtual void close() = 0;

    /// It may be held back until saved().
    virtual void send(const Message& message) = 0;
    /// The oldest message that has not been taken. Only while there is one.
    const Message& next() const { return inbox_.front(); }
    virtual Message take();
    /// Hangs up over next(), which cannot be read.
    virtual void refuse(const Failure& why);
    int untaken() const { return static_cast<int>(inbox_.size()); }

    // The rest is for a protocol that can resume.

    /// To be saved with the game, after each send(), take() and savedLinkChanged().
    virtual std::optional<storage::SavedLink> savedLink() const { return std::nullopt; }
    /// savedLink() is on disk as it stands.
    virtual void saved() {}
    /// Whether the other side has saved all that was sent.
    virtual bool delivered() const { return true; }
    /// Tries again now: a guest dials that address, a host listens there.
    virtual void reconnect(const Address& /*address*/) {}

signals:
    void offered(const gridfire::net::Offer& offer);
    void seated(const gridfire::storage::Remote& other);
    /// There is something to take(), or delivered() has become true.
    void progressed();
    void savedLinkChanged();
    /// One save is older than the other, so every message that was on its way is gone. See savedLink().
    void restarted();
    void stateChanged();
    /// The link is closed.
    void failed(const gridfire::net::Failure& failure);
    /// These leave the link as it is: a host goes on waiting, and a guest on dialling.
    void declined(const QString& name);
    void troubled(const gridfire::net::Failure& failure);

protected:
    void setState(LinkState state);
    void deliver(Message message);
    void forgetUntaken() { inbox_.clear(); }

private:
    LinkState state_ = LinkState::Waiting;
    std::deque<Message> inbox_;
};

} // namespace gridfire::net
