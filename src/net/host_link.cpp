#include "net/host_link.h"

#include "net/tls.h"

#include <utility>

namespace gridfire::net {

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
    const QHostAddress address =
        link().address.isEmpty() ? QHostAddress(QHostAddress::Any) : QHostAddress(link().address);
    if (address.isNull())
        return Failure{Cause::CannotListen, "not an IP address"};
    const auto listener = Listener::join(*this, address, link().port, timing());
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

QByteArray HostLink::keyOf(const QByteArray& identity) const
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
    else if (key != keyOf(kCodeIdentity.toByteArray()))
        return socket->deleteLater();
    Connection* visitor = open(socket);
    visitors_.removeAll(nullptr);
    visitors_ << visitor;
    if (visitors_.size() > kMaxVisitors)
        visitors_.takeFirst()->dismiss();
    connect(visitor, &Connection::ended, this, &HostLink::lost);
    // Either key may have been replaced since the handshake.
    connect(visitor, &Connection::greeted, this, [this, visitor, key](const Hello& hello) {
        if (!sharesRules(own(), hello.from)) {
            visitor->refuse({Cause::OtherVersion});
        } else if (key == link().key) {
            dismissVisitors(visitor);
            carryOn(visitor, hello);
        } else if (key == keyOf(kCodeIdentity.toByteArray())) {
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
