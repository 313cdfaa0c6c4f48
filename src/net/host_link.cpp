#include "net/host_link.h"

#include "net/tls.h"

#include <utility>

namespace gridfire::net {

HostLink::HostLink(storage::Seating seating, Offer offer, const Timing& timing)
    : Link(std::move(seating), offer.host, timing), offer_(std::move(offer)),
      codeKey_(place().codeSpent ? QByteArray() : keyFromCode(place().code)),
      door_([this](const QByteArray& identity) { return keyOf(identity); }, timing)
{
    connect(&door_, &Door::admitted, this, &HostLink::admit);
}

std::optional<Failure> HostLink::listen()
{
    if (auto failure = tlsFailure())
        return failure;
    const QHostAddress address =
        place().address.isEmpty() ? QHostAddress(QHostAddress::Any) : QHostAddress(place().address);
    if (address.isNull())
        return Failure{Cause::CannotListen, "not an IP address"};
    if (!door_.listen(address, place().port)) {
        return door_.serverError() == QAbstractSocket::AddressInUseError
                   ? Failure{Cause::PortTaken, QString::number(place().port)}
                   : Failure{Cause::CannotListen, door_.errorString()};
    }
    place().port = door_.serverPort();
    setState(place().codeSpent ? LinkState::Interrupted : LinkState::Waiting);
    return std::nullopt;
}

QString HostLink::invitation() const
{
    return toText(Invitation{{ownAddresses(place().address).front(), place().port}, place().code});
}

void HostLink::close()
{
    door_.shut();
    dismissVisitors(nullptr);
    Link::close();
}

void HostLink::saved()
{
    Link::saved();
    if (welcomed_)
        std::exchange(welcomed_, nullptr)->send(Welcome{place().key});
}

void HostLink::reconnect(const Address& address)
{
    door_.shut();
    hangUp();
    place().address = address.host;
    place().port = address.port;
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
    if (identity == seatIdentity(place().identity))
        return place().key;
    return identity == kCodeIdentity && !place().codeSpent ? codeKey_ : QByteArray();
}

void HostLink::admit(QSslSocket* socket, const QByteArray& key)
{
    Wire* visitor = open(socket);
    visitors_.removeAll(nullptr);
    visitors_ << visitor;
    if (visitors_.size() > kMaxVisitors)
        visitors_.takeFirst()->dismiss();
    connect(visitor, &Wire::ended, this, &HostLink::lost);
    // Either key may have been replaced since the handshake.
    connect(visitor, &Wire::greeted, this, [this, visitor, key](const Hello& hello) {
        if (key == place().key) {
            dismissVisitors(visitor);
            carryOn(visitor, hello);
        } else if (key == keyOf(kCodeIdentity.toByteArray())) {
            receive(visitor, hello);
        } else {
            visitor->dismiss();
        }
    });
}

void HostLink::receive(Wire* visitor, const Hello& hello)
{
    visitor->send(offer_);
    connect(visitor, &Wire::heard, this, [this, visitor, name = hello.who.name](const Frame& frame) {
        if (std::holds_alternative<Accept>(frame)) {
            // A new key each time, so that of two who accept only one is ever seated.
            place().key = newSecret();
            if (const QPointer<Wire> earlier = std::exchange(welcomed_, visitor);
                earlier && earlier != visitor)
                earlier->dismiss();
            emit seatingChanged();
        } else if (std::holds_alternative<Decline>(frame)) {
            visitor->dismiss();
            emit declined(name);
        } else {
            visitor->refuse({Cause::BadMessage, "expected accept or decline"});
        }
    });
}

void HostLink::dismissVisitors(const Wire* except)
{
    for (const QPointer<Wire>& visitor : std::exchange(visitors_, {})) {
        if (visitor && visitor != except)
            visitor->dismiss();
    }
}

} // namespace gridfire::net
