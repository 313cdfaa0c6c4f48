#pragma once

#include "common/result.h"
#include "net/failure.h"
#include "net/limits.h"

#include <QSslSocket>
#include <QTcpServer>

#include <vector>

namespace gridfire::net {

/// Listens, and lets through only those who finish a handshake. The rest cost a bounded time and memory: when
/// too many wait, the address with the most loses its oldest. The games that want one port share its
/// listener.
class Listener : public QTcpServer {
public:
    /// A game that is hosted here.
    class Host {
    public:
        /// Empty if the identity is none of this game's.
        virtual QByteArray keyOf(const QByteArray& identity) const = 0;
        /// Takes over the socket.
        virtual void admit(QSslSocket* socket, const QByteArray& key) = 0;

    protected:
        ~Host() = default;
    };

    /// Listens there until each host has left. Port 0 is any that is free.
    static Result<Listener*, Failure> join(Host& host, const QHostAddress& address, quint16 port,
                                           const Timing& timing);
    void leave(const Host& host);

    int waiting() const { return static_cast<int>(strangers_.size()); }

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    struct Stranger {
        QSslSocket* socket = nullptr;
        QHostAddress from;
        Host* host = nullptr;
        QByteArray key;
    };

    Listener(const QHostAddress& address, const Timing& timing) : address_(address), timing_(timing) {}

    void chooseKey(Stranger& stranger, const QByteArray& identity) const;
    void makeRoom();
    void drop(QSslSocket* socket);
    std::vector<Stranger>::iterator find(const QSslSocket* socket);

    QHostAddress address_;
    Timing timing_;
    std::vector<Host*> hosts_;
    std::vector<Stranger> strangers_; ///< The oldest first.
};

} // namespace gridfire::net
