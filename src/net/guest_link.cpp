#include "net/guest_link.h"

#include "net/tls.h"

#include <QSslPreSharedKeyAuthenticator>
#include <QSslSocket>

#include <algorithm>
#include <utility>

namespace gridfire::net {

GuestLink::GuestLink(storage::Seating seating, storage::Remote own, const Timing& timing)
    : Link(std::move(seating), std::move(own), timing), offered_(place().identity), wait_(timing.firstRedial)
{
    redial_.setSingleShot(true);
    redial_.callOnTimeout(this, &GuestLink::dial);
    GuestLink::reconnect({place().address, place().port});
}

void GuestLink::accept()
{
    if (accepted() || offered_.isNull())
        return;
    place().identity = offered_;
    if (visit_)
        visit_->send(Accept{});
}

void GuestLink::close()
{
    if (visit_ && !accepted() && !offered_.isNull())
        visit_->send(Decline{});
    stopDialling();
    Link::close();
}

void GuestLink::saved()
{
    Link::saved();
    if (std::exchange(keyUnsaved_, false) && state() != LinkState::Closed)
        redial_.start(0);
}

void GuestLink::reconnect(const Address& address)
{
    stopDialling();
    hangUp();
    place().address = address.host;
    place().port = address.port;
    wait_ = timing().firstRedial;
    sinceHeard_.start();
    setState(place().codeSpent ? LinkState::Interrupted : LinkState::Waiting);
    redial_.start(0);
}

void GuestLink::lost(const std::optional<Failure>& why)
{
    if (why)
        return fail(*why);
    if (!offered_.isNull())
        sinceHeard_.start();
    retry(Setback::Broke);
}

void GuestLink::dial()
{
    if (const auto failure = tlsFailure())
        return fail(*failure);
    stopDialling();
    if (place().key.isEmpty() && codeKey_.isEmpty())
        codeKey_ = keyFromCode(place().code);
    auto* socket = new QSslSocket(this);
    socket_ = socket;
    secure(*socket);
    connect(socket, &QSslSocket::preSharedKeyAuthenticationRequired, this,
            [this](QSslPreSharedKeyAuthenticator* asked) {
                const bool byCode = place().key.isEmpty();
                asked->setIdentity(byCode ? kCodeIdentity.toByteArray() : seatIdentity(place().identity));
                asked->setPreSharedKey(byCode ? codeKey_ : place().key);
            });
    connect(socket, &QSslSocket::encrypted, this, [this, socket] {
        socket_ = nullptr;
        socket->disconnect(this);
        Wire* wire = open(socket);
        visit_ = wire;
        connect(wire, &Wire::ended, this, &GuestLink::lost);
        connect(wire, &Wire::greeted, this, [this, wire](const Hello& hello) { meet(wire, hello); });
    });

    // From the event loop, since a socket cannot be torn down from within its own handshake.
    const auto giveUp = [this, socket](Setback setback, Timing::Span after = {}) {
        QTimer::singleShot(after, socket, [this, socket, setback] {
            if (socket_ == socket)
                retry(setback);
        });
    };
    connect(socket, &QSslSocket::alertReceived, this, [giveUp](QSsl::AlertLevel, QSsl::AlertType type) {
        if (type == QSsl::AlertType::BadRecordMac || type == QSsl::AlertType::DecryptError ||
            type == QSsl::AlertType::UnknownPskIdentity)
            giveUp(Setback::KeyRejected);
    });
    connect(socket, &QSslSocket::errorOccurred, this, [giveUp](QAbstractSocket::SocketError error) {
        const bool absent =
            error == QAbstractSocket::ConnectionRefusedError || error == QAbstractSocket::HostNotFoundError;
        giveUp(absent ? Setback::NoListener : Setback::Broke);
    });
    giveUp(Setback::NoListener, timing().handshake);
    socket->connectToHostEncrypted(place().address, place().port);
}

void GuestLink::stopDialling()
{
    redial_.stop();
    if (const QPointer<QSslSocket> socket = std::exchange(socket_, nullptr)) {
        socket->disconnect(this);
        socket->deleteLater();
    }
    if (visit_)
        std::exchange(visit_, nullptr)->dismiss();
}

void GuestLink::meet(Wire* wire, const Hello& hello)
{
    wait_ = timing().firstRedial;
    if (place().key.isEmpty()) {
        connect(wire, &Wire::heard, this,
                [this, host = hello.who](const Frame& frame) { hearHost(frame, host); });
        return;
    }
    visit_ = nullptr;
    carryOn(wire, hello);
}

void GuestLink::hearHost(const Frame& frame, const storage::Remote& host)
{
    const auto* offer = std::get_if<Offer>(&frame);
    const auto* welcome = std::get_if<Welcome>(&frame);
    if (offer != nullptr && offered_.isNull()) {
        offered_ = offer->game;
        Offer whole = *offer;
        whole.host = host;
        emit offered(whole);
    } else if (offer != nullptr && offer->game == offered_) {
        if (accepted())
            visit_->send(Accept{});
    } else if (welcome != nullptr && accepted()) {
        stopDialling();
        sinceHeard_.start();
        place().key = welcome->key;
        keyUnsaved_ = true;
        emit seatingChanged();
    } else {
        visit_->refuse({Cause::BadMessage, "expected the offer, and after accepting it a welcome"});
    }
}

void GuestLink::retry(Setback setback)
{
    stopDialling();
    const QString address = toText(Address{place().address, place().port});
    if (!place().codeSpent) {
        if (setback == Setback::KeyRejected && place().key.isEmpty())
            return fail({Cause::WrongCode});
        if (setback == Setback::KeyRejected) // A later acceptance has replaced it.
            place().key.clear();
        else if ((setback == Setback::NoListener && offered_.isNull()) ||
                 sinceHeard_.hasExpired(timing().handshake.count()))
            return fail({Cause::NobodyThere, address});
    }
    redial_.start(std::exchange(wait_, std::min(2 * wait_, timing().ping)));
    if (place().codeSpent && setback != Setback::Broke)
        emit troubled({setback == Setback::KeyRejected ? Cause::SeatUnknown : Cause::NobodyThere, address});
}

} // namespace gridfire::net
