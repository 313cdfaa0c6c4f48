#include "net/host_link.h"

#include "net/tls.h"

#include <QCoreApplication>
#include <QSslPreSharedKeyAuthenticator>
#include <QSslSocket>
#include <QTcpServer>

namespace gridfire::net {

/// Listens, and lets through only those who finish a handshake. The rest cost a bounded time and memory: when
/// too many wait, the address with the most loses its oldest. The games that want one port share its
/// listener. Ports belong to the process, so its parent is the application.
class HostLink::Listener : public QTcpServer {
public:
    explicit Listener(const HostLink& host)
        : QTcpServer(QCoreApplication::instance()), address_(host.link().address), timing_(host.timing())
    {
    }

    /// Listens there until each host has left. Port 0 is any that is free.
    static Result<Listener*, Failure> join(HostLink& host, const Address& place)
    {
        // All invitations go by one identity, so a port has room for only one.
        const auto invites = [](const HostLink* each) { return !each->keyOf(kCodeIdentity).isEmpty(); };
        for (QObject* child : QCoreApplication::instance()->children()) {
            auto* open = dynamic_cast<Listener*>(child);
            if (open != nullptr && open->isListening() && open->address_ == place.host &&
                open->serverPort() == place.port &&
                !(invites(&host) && std::ranges::any_of(open->hosts_, invites))) {
                open->hosts_.push_back(&host);
                return open;
            }
        }
        auto listener = std::make_unique<Listener>(host);
        if (const auto failure = listenAt(*listener, place))
            return *failure;
        listener->hosts_ = {&host};
        return listener.release();
    }

    void leave(const HostLink& host)
    {
        std::erase(hosts_, &host);
        for (const Stranger& stranger : std::vector(strangers_)) {
            if (hosts_.empty() || stranger.host == &host)
                drop(stranger.socket);
        }
        if (!hosts_.empty())
            return;
        close();
        deleteLater();
    }

private:
    struct Stranger {
        QSslSocket* socket = nullptr;
        QHostAddress from;
        HostLink* host = nullptr;
        QByteArray key;
    };

    auto find(const QSslSocket* socket) { return std::ranges::find(strangers_, socket, &Stranger::socket); }

    void chooseKey(Stranger& stranger, QSslPreSharedKeyAuthenticator& asked) const
    {
        const QByteArray identity = asked.identity();
        const auto host = std::ranges::find_if(
            hosts_, [&](const HostLink* each) { return !each->keyOf(identity).isEmpty(); });
        stranger.host = host != hosts_.end() ? *host : nullptr;
        // An unknown identity fails just as a wrong key does, and so tells nothing.
        stranger.key = stranger.host != nullptr ? stranger.host->keyOf(identity) : newSecret();
        asked.setPreSharedKey(stranger.key);
    }

    void incomingConnection(qintptr descriptor) override
    {
        auto* socket = new QSslSocket(this);
        secure(*socket);
        socket->setSocketDescriptor(descriptor);
        strangers_.push_back({socket, socket->peerAddress()});
        connect(socket, &QSslSocket::preSharedKeyAuthenticationRequired, this,
                [this, socket](QSslPreSharedKeyAuthenticator* asked) { chooseKey(*find(socket), *asked); });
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
        const auto crowd = [this](const Stranger& stranger) {
            return std::ranges::count(strangers_, stranger.from, &Stranger::from);
        };
        if (std::ssize(strangers_) > kMaxHandshakes)
            drop(std::ranges::max_element(strangers_, {}, crowd)->socket);
    }

    void drop(QSslSocket* socket)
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

    QString address_;
    Timing timing_;
    std::vector<HostLink*> hosts_;
    std::vector<Stranger> strangers_; ///< The oldest first.
};

HostLink::HostLink(storage::SavedLink saved, Introduction own, Offer offer, const Timing& timing)
    : Link(std::move(saved), kHostSeat, std::move(own), timing), offer_(std::move(offer)),
      codeKey_(link().codeSpent ? QByteArray() : keyFromCode(link().code))
{
}

std::optional<Failure> HostLink::listen()
{
    // Asking loads OpenSSL, which a game that is resumed at launch does not need until its guest is back.
    if (auto failure = link().codeSpent ? std::nullopt : tlsFailure())
        return failure;
    const auto listener = Listener::join(*this, {link().address, link().port});
    if (!listener)
        return listener.error();
    listener_ = *listener;
    link().port = listener_->serverPort();
    setState(link().codeSpent ? LinkState::Interrupted : LinkState::Waiting);
    return std::nullopt;
}

void HostLink::stopListening()
{
    if (listener_ != nullptr)
        std::exchange(listener_, nullptr)->leave(*this);
}

QString HostLink::invitation() const
{
    return toText(Invitation{{ownAddresses(link().address).front(), link().port}, link().code});
}

void HostLink::close()
{
    stopListening();
    dismissVisitors(nullptr);
    Link::close();
}

void HostLink::saved()
{
    Link::saved();
    if (welcomed_)
        std::exchange(welcomed_, nullptr)->send(Welcome{link().key});
}

void HostLink::reconnect(const Address& address)
{
    stopListening();
    hangUp();
    link().address = address.host;
    link().port = address.port;
    if (const auto failure = listen())
        fail(*failure);
}

void HostLink::lost(const std::optional<Failure>& why)
{
    if (why)
        emit troubled(*why);
}

QByteArray HostLink::keyOf(QByteArrayView identity) const
{
    if (identity == seatIdentity(link().identity))
        return link().key;
    return identity == kCodeIdentity && !link().codeSpent ? codeKey_ : QByteArray();
}

void HostLink::admit(QSslSocket* socket, const QByteArray& key)
{
    // A guest that is greeted under the seat's key counts itself seated, so that key must stand from here on.
    if (key == link().key)
        dismissVisitors(nullptr);
    else if (key != keyOf(kCodeIdentity))
        return socket->deleteLater();
    Connection* visitor = open(socket);
    visitors_.removeAll(nullptr);
    visitors_ << visitor;
    if (visitors_.size() > kMaxVisitors)
        visitors_.takeFirst()->dismiss();
    connect(visitor, &Connection::ended, this, &HostLink::lost);
    // Either key may have been replaced since the handshake.
    connect(visitor, &Connection::greeted, this, [this, visitor, key](const Hello& hello) {
        if (!sharesRules(hello.from)) {
            visitor->refuse({Cause::OtherVersion});
        } else if (key == link().key) {
            dismissVisitors(visitor);
            carryOn(visitor, hello);
        } else if (key == keyOf(kCodeIdentity)) {
            showOffer(visitor, hello);
        } else {
            visitor->dismiss();
        }
    });
}

void HostLink::showOffer(Connection* visitor, const Hello& hello)
{
    if (!knowsAllOf(hello.from, offer_))
        return visitor->refuse({Cause::OtherVersion});
    visitor->send(offer_);
    connect(visitor, &Connection::received, this,
            [this, visitor, name = hello.from.who.name](const Frame& frame) {
                if (std::holds_alternative<Accept>(frame)) {
                    // A new key each time, so that of two who accept only one is ever seated.
                    link().key = newSecret();
                    if (const QPointer<Connection> earlier = std::exchange(welcomed_, visitor);
                        earlier && earlier != visitor)
                        earlier->dismiss();
                    emit savedLinkChanged();
                } else if (std::holds_alternative<Decline>(frame)) {
                    visitor->dismiss();
                    emit declined(name);
                } else {
                    visitor->refuse({Cause::BadMessage, "expected accept or decline"});
                }
            });
}

void HostLink::dismissVisitors(const Connection* except)
{
    for (const QPointer<Connection>& visitor : std::exchange(visitors_, {})) {
        if (visitor && visitor != except)
            visitor->dismiss();
    }
}

} // namespace gridfire::net
