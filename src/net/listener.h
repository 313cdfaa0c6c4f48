#pragma once

#include "net/limits.h"

#include <QSslSocket>
#include <QTcpServer>

#include <functional>
#include <vector>

namespace gridfire::net {

/// Listens, and lets through only those who finish a handshake. The rest cost a bounded time and memory: when
/// too many wait, the address with the most loses its oldest.
class Listener : public QTcpServer {
    Q_OBJECT

public:
    /// Gives the key of that identity, or an empty one.
    using Keys = std::function<QByteArray(const QByteArray& identity)>;

    Listener(Keys keys, const Timing& timing);
    ~Listener() override { shut(); }

    int waiting() const { return static_cast<int>(strangers_.size()); }
    /// Stops listening, and drops whoever waits.
    void shut();

signals:
    /// The receiver takes over the socket.
    void admitted(QSslSocket* socket, const QByteArray& key);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    struct Stranger {
        QSslSocket* socket = nullptr;
        QHostAddress from;
        QByteArray key;
    };

    void makeRoom();
    void drop(QSslSocket* socket);
    std::vector<Stranger>::iterator find(const QSslSocket* socket);

    Keys keys_;
    Timing timing_;
    std::vector<Stranger> strangers_; ///< The oldest first.
};

} // namespace gridfire::net
