#pragma once

#include "net/frame.h"
#include "net/limits.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

class QSslSocket;

namespace gridfire::net {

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
    /// Ends as if it had broken.
    void drop() { end(std::nullopt); }
    /// Closes, with no more signals.
    void dismiss();

signals:
    void greeted(const gridfire::net::Hello& hello);
    /// Any later frame but a ping or a refusal.
    void received(const gridfire::net::Frame& frame, const QByteArray& line);
    /// With nothing if the connection only broke.
    void ended(const std::optional<gridfire::net::Failure>& why);

private:
    /// Counts lines within a second.
    class Meter {
    public:
        bool admits(int most);

    private:
        QElapsedTimer second_;
        int lines_ = 0;
    };

    void read();
    void receive(const QByteArray& line);
    void write();
    void tick();
    void end(const std::optional<Failure>& why);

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

} // namespace gridfire::net
