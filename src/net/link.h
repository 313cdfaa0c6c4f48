#pragma once

#include "net/limits.h"
#include "net/numbered_peer.h"

class QSslSocket;
class QTcpServer;

namespace gridfire::net {

std::optional<Failure> listenAt(QTcpServer& server, const Address& place);

/// One encrypted connection, as frames. It holds the other side to the limits, sees that it greets first, and
/// pings. Its signals come from the event loop, and it deletes itself when it has ended or been dismissed.
class Connection : public QObject {
    Q_OBJECT

public:
    /// Takes over a socket whose handshake is done.
    Connection(QSslSocket* socket, const Timing& timing, QObject* parent);

    void send(const Frame& frame) { sendLine(encodeFrame(frame)); }
    void sendLine(const QByteArray& line);
    /// Tells the other side why, and ends.
    void refuse(const Failure& why);
    /// With nothing, as if it had broken.
    void end(const std::optional<Failure>& why = std::nullopt);
    /// Closes, with no more signals.
    void dismiss();

signals:
    void greeted(const gridfire::net::Hello& hello);
    /// Any later frame but a ping or a refusal.
    void received(const gridfire::net::Frame& frame, const QByteArray& line);
    /// With nothing if the connection only broke.
    void ended(const std::optional<gridfire::net::Failure>& why);

private:
    void read();
    void receive(const QByteArray& line);
    void write();
    void tick();

    QSslSocket* socket_;
    QByteArray unread_;
    QList<QByteArray> unwritten_;
    Meter incoming_;
    Meter outgoing_;
    QTimer pings_;
    QTimer pause_;
    int silentPings_ = 0;
    bool greeted_ = false;
    bool open_ = true;
};

/// Carries numbered messages over a direct connection between two who hold the seat key. On each new
/// connection it repeats whatever the other side has not saved.
class Link : public NumberedPeer {
public:
    void close() override;
    void refuse(const Failure& why) override;

protected:
    Link(storage::SavedLink saved, Seat seat, Introduction own, const Timing& timing);

    const Timing& timing() const { return timing_; }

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

    Timing timing_;
    Connection* connection_ = nullptr;
    int sentHere_ = 0; ///< The last number that has gone out on this connection.
    int acknowledgedHere_ = 0;
};

/// Dials from the event loop: with the code to see the offer and fetch the seat key, and from then on with
/// that key. Once it has been seated it redials for as long as it lives. A new game's link needs only an
/// address and a code.
std::unique_ptr<Peer> makeGuestLink(storage::SavedLink saved, Introduction own, const Timing& timing);

} // namespace gridfire::net
