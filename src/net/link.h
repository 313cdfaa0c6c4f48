#pragma once

#include "net/connection.h"
#include "net/numbered_peer.h"

namespace gridfire::net {

/// Carries numbered messages over a direct connection between two who hold the seat key. On each new
/// connection it repeats whatever the other side has not saved.
class Link : public NumberedPeer {
public:
    void introduce(const storage::Remote& own) override { own_.who = own; }
    void close() override;
    void refuse(const Failure& why) override;

protected:
    Link(storage::SavedLink saved, Seat seat, Introduction own, const Timing& timing);

    const Timing& timing() const { return timing_; }
    const Introduction& own() const { return own_; }

    /// Greets on a new connection.
    Connection* open(QSslSocket* socket);
    /// Carries the game on a connection that was made with the seat key, in place of any other.
    void carryOn(Connection* connection, const Hello& hello);
    void hangUp();
    /// The connection that carried the game has ended.
    virtual void lost(const std::optional<Failure>& why) = 0;
    /// Closes, and says why from the event loop.
    void fail(const Failure& failure);
    void sendSaved() override;

private:
    void receive(const Frame& frame, const QByteArray& line);

    Introduction own_;
    Timing timing_;
    Connection* connection_ = nullptr;
    int sentHere_ = 0; ///< The last number that has gone out on this connection.
    int acknowledgedHere_ = 0;
};

} // namespace gridfire::net
