#pragma once

#include "net/peer.h"
#include "net/wire.h"

namespace gridfire::net {

/// Gridfire's own protocol between two who hold the seat key. It numbers the messages, sends none before it
/// has been saved, and on each new connection repeats whatever the other side has not saved.
class Link : public Peer {
public:
    storage::Protocol protocol() const override { return storage::Protocol::Gridfire; }
    void introduce(const storage::Remote& own) override { own_ = own; }
    void close() override;

    void send(const Message& message) override;
    std::optional<Message> take() override;

    std::optional<storage::Seating> seating() const override { return seating_; }
    void saved() override;
    bool delivered() const override { return seating_.unacknowledged.isEmpty(); }

protected:
    Link(storage::Seating seating, storage::Remote own, const Timing& timing);

    const Timing& timing() const { return timing_; }
    storage::Seating& place() { return seating_; }
    const storage::Seating& place() const { return seating_; }

    /// Greets on a new connection.
    Wire* open(QSslSocket* socket);
    /// Carries the game on a connection that was made with the seat key, in place of any other.
    void carryOn(Wire* wire, const Hello& hello);
    void hangUp();
    /// The connection that carried the game has ended.
    virtual void lost(const std::optional<Failure>& why) = 0;
    /// Closes, and says why from the event loop.
    void fail(const Failure& failure);

private:
    void hear(const Frame& frame);
    bool acknowledge(int got);
    void catchUp();

    storage::Seating seating_;
    storage::Remote own_;
    Timing timing_;
    Wire* wire_ = nullptr;
    bool announced_ = false;
    int savedSent_; ///< How many of this side's messages are on disk, and so may go out.
    int savedReceived_;
    int toldSent_ = 0; ///< The same two, as far as this connection has been told.
    int toldReceived_ = 0;
};

} // namespace gridfire::net
