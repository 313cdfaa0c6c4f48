#include "net/listener.h"

#include "net/tls.h"

#include <QNetworkProxy>
#include <QSslPreSharedKeyAuthenticator>
#include <QTimer>

#include <algorithm>

namespace gridfire::net {
namespace {

/// Ports belong to the process, and so does this.
std::vector<Listener*> listening; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

} // namespace

Result<Listener*, Failure> Listener::join(Host& host, const QHostAddress& address, quint16 port,
                                          const Timing& timing)
{
    // All invitations go by one identity, so a port has room for only one.
    const auto invites = [](const Host* each) { return !each->keyOf(kCodeIdentity.toByteArray()).isEmpty(); };
    for (Listener* listener : listening) {
        if (listener->address_ == address && listener->serverPort() == port &&
            !(invites(&host) && std::ranges::any_of(listener->hosts_, invites))) {
            listener->hosts_.push_back(&host);
            return listener;
        }
    }
    std::unique_ptr<Listener> listener(new Listener(address, timing));
    listener->setProxy(QNetworkProxy::NoProxy);
    if (!listener->listen(address, port)) {
        return listener->serverError() == QAbstractSocket::AddressInUseError
                   ? Failure{Cause::PortTaken, QString::number(port)}
                   : Failure{Cause::CannotListen, listener->errorString()};
    }
    listener->hosts_ = {&host};
    return listening.emplace_back(listener.release());
}

void Listener::leave(const Host& host)
{
    std::erase(hosts_, &host);
    for (const Stranger& stranger : std::vector(strangers_)) {
        if (hosts_.empty() || stranger.host == &host)
            drop(stranger.socket);
    }
    if (!hosts_.empty())
        return;
    close();
    std::erase(listening, this);
    deleteLater();
}

void Listener::chooseKey(Stranger& stranger, const QByteArray& identity) const
{
    const auto host =
        std::ranges::find_if(hosts_, [&](const Host* each) { return !each->keyOf(identity).isEmpty(); });
    stranger.host = host != hosts_.end() ? *host : nullptr;
    // An unknown identity fails just as a wrong key does, and so tells nothing.
    stranger.key = stranger.host != nullptr ? stranger.host->keyOf(identity) : newSecret();
}

void Listener::incomingConnection(qintptr descriptor)
{
    auto* socket = new QSslSocket(this);
    secure(*socket);
    socket->setSocketDescriptor(descriptor);
    strangers_.push_back({socket, socket->peerAddress()});
    connect(socket, &QSslSocket::preSharedKeyAuthenticationRequired, this,
            [this, socket](QSslPreSharedKeyAuthenticator* asked) {
                chooseKey(*find(socket), asked->identity());
                asked->setPreSharedKey(find(socket)->key);
            });
    connect(socket, &QSslSocket::encrypted, this, [this, socket] {
        const Stranger known = *find(socket);
        strangers_.erase(find(socket));
        socket->disconnect(this);
        known.host->admit(socket, known.key);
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
