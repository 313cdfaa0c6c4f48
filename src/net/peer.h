#pragma once

#include "net/failure.h"
#include "net/invitation.h"
#include "net/message.h"
#include "net/offer.h"

#include <QObject>

#include <deque>

namespace gridfire::net {

enum class LinkState {
    Waiting, ///< For a guest to take the seat, or for the host to answer.
    Connected,
    Interrupted, ///< The host listens and the guest redials. Moves and chat are kept until it is back.
    Closed,
};

/// The other side of a network game, behind whichever protocol reaches it. It gives each message once and in
/// order. Only stateChanged() may be emitted from within a call to it.
///
/// A host's peer emits seated() when a guest has taken the seat. A guest's emits offered(), is told to
/// accept(), and then emits seated(). Messages flow from then on.
class Peer : public QObject {
    Q_OBJECT

public:
    virtual storage::Protocol protocol() const = 0;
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
    /// The oldest message that has not been taken.
    virtual std::optional<Message> take();
    int untaken() const { return static_cast<int>(inbox_.size()); }

    // The rest is for a protocol that can resume.

    /// To be saved with the game, after each send(), take() and seatingChanged().
    virtual std::optional<storage::Seating> seating() const { return std::nullopt; }
    /// seating() is on disk as it stands.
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
    void seatingChanged();
    void stateChanged();
    /// The link is closed.
    void failed(const gridfire::net::Failure& failure);
    /// These leave the link as it is: a host goes on waiting, and a guest on dialling.
    void declined(const QString& name);
    void troubled(const gridfire::net::Failure& failure);

protected:
    void setState(LinkState state);
    void deliver(Message message);

private:
    LinkState state_ = LinkState::Waiting;
    std::deque<Message> inbox_;
};

} // namespace gridfire::net
