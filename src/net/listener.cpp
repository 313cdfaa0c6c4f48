#include "net/listener.h"

#include "net/tls.h"

#include <QNetworkProxy>
#include <QSslPreSharedKeyAuthenticator>
#include <QTimer>

#include <algorithm>

namespace gridfire::net {

Listener::Listener(Keys keys, const Timing& timing) : keys_(std::move(keys)), timing_(timing)
{
    setProxy(QNetworkProxy::NoProxy);
}

void Listener::shut()
{
    close();
    while (!strangers_.empty())
        drop(strangers_.back().socket);
}

void Listener::incomingConnection(qintptr descriptor)
{
    auto* socket = new QSslSocket(this);
    secure(*socket);
    socket->setSocketDescriptor(descriptor);
    strangers_.push_back({socket, socket->peerAddress()});
    connect(socket, &QSslSocket::preSharedKeyAuthenticationRequired, this,
            [this, socket](QSslPreSharedKeyAuthenticator* asked) {
                const QByteArray key = keys_(asked->identity());
                find(socket)->key = key;
                // An unknown identity fails just as a wrong key does, and so tells nothing.
                asked->setPreSharedKey(key.isEmpty() ? newSecret() : key);
            });
    connect(socket, &QSslSocket::encrypted, this, [this, socket] {
        const QByteArray key = find(socket)->key;
        strangers_.erase(find(socket));
        socket->disconnect(this);
        emit admitted(socket, key);
    });
    connect(socket, &QSslSocket::disconnected, this, [this, socket] { drop(socket); });
    QTimer::singleShot(timing_.handshake, socket, [this, socket] {
        if (!socket->isEncrypted())
            drop(socket);
    });
    socket->startServerEncryption();
    makeRoom();
}

void Listener::makeRoom()
{
    if (waiting() <= kMaxHandshakes)
        return;
    const auto crowd = [this](const Stranger& stranger) {
        return std::ranges::count(strangers_, stranger.from, &Stranger::from);
    };
    drop(std::ranges::max_element(strangers_, {}, crowd)->socket);
}

void Listener::drop(QSslSocket* socket)
{
    const auto stranger = find(socket);
    if (stranger == strangers_.end())
        return;
    strangers_.erase(stranger);
    socket->disconnect(this);
    // At once, or a flood would use up the descriptors before the event loop came round.
    if (socket->state() != QAbstractSocket::UnconnectedState)
        socket->abort();
    socket->deleteLater();
}

std::vector<Listener::Stranger>::iterator Listener::find(const QSslSocket* socket)
{
    return std::ranges::find(strangers_, socket, &Stranger::socket);
}

} // namespace gridfire::net
