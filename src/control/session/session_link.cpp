// How a session comes about, and what it makes of the link's ups and downs.

#include "control/match.h"
#include "control/session/network_terms.h"
#include "control/session/remote_driver.h"
#include "control/session/session.h"
#include "net/guest_link.h"
#include "net/host_link.h"
#include "net/tls.h"

namespace gridfire::control {

void Session::Closer::operator()(Session* session) const
{
    session->dismissed_ = true;
    session->disconnect();
    session->peer_->disconnect(session);
    if (session->match_)
        session->match_->disconnect(session);
    session->patience_.stop();
    session->peer_->close();
    session->deleteLater();
}

Session::Session(std::unique_ptr<net::Peer> peer, storage::Occupant own, Seat ownSeat,
                 const net::Timing& timing)
    : peer_(std::move(peer)), own_(std::move(own)), ownSeat_(ownSeat)
{
    patience_.setSingleShot(true);
    patience_.setInterval(timing.reveal);
    patience_.callOnTimeout(this, &Session::onTimeUp);
    watchPeer();
}

Result<Session::Handle, net::Failure> Session::host(net::Offer offer, const storage::Occupant& own,
                                                    const net::Address& listenOn, const net::Timing& timing)
{
    offer.host = introduce(own);
    auto link = std::make_unique<net::HostLink>(
        storage::Seating{
            .address = listenOn.host, .port = listenOn.port, .code = net::newCode(), .identity = offer.game},
        offer, timing);
    if (const auto failure = link->listen())
        return *failure;
    return host(std::move(link), offer, own, timing);
}

Result<Session::Handle, net::Failure> Session::join(const net::Invitation& invitation,
                                                    const storage::Occupant& own, const net::Timing& timing)
{
    if (const auto failure = net::tlsFailure())
        return *failure;
    const storage::Seating seating{
        .address = invitation.address.host, .port = invitation.address.port, .code = invitation.code};
    return join(std::make_unique<net::GuestLink>(seating, introduce(own), timing), own, timing);
}

Session::Handle Session::resume(const storage::Record& record, const net::Timing& timing)
{
    const storage::Seating& seating = record.network.value().seating.value();
    const Seat seat = viewingSeat(record.seats);
    std::unique_ptr<net::Peer> link;
    if (seat == net::kHostSeat) {
        link = std::make_unique<net::HostLink>(seating, offerOf(record), timing);
        link->reconnect({seating.address, seating.port});
    } else {
        link = std::make_unique<net::GuestLink>(seating, introduce(record.seats[seat]), timing);
    }
    Handle session(new Session(std::move(link), record.seats[seat], seat, timing));
    session->opening_ = record;
    session->stepSoon();
    return session;
}

Session::Handle Session::host(std::unique_ptr<net::Peer> peer, const net::Offer& offer,
                              const storage::Occupant& own, const net::Timing& timing)
{
    Handle session(new Session(std::move(peer), own, net::kHostSeat, timing));
    session->opening_ = newRecord(offer, {own, storage::Remote{}}, session->protocol());
    session->opening_->network->seating = session->peer_->seating();
    return session;
}

Session::Handle Session::join(std::unique_ptr<net::Peer> peer, const storage::Occupant& own,
                              const net::Timing& timing)
{
    return Handle(new Session(std::move(peer), own, net::kGuestSeat, timing));
}

void Session::watchPeer()
{
    using net::Peer;
    Peer* peer = peer_.get();
    connect(peer, &Peer::offered, this, [this](const net::Offer& offer) {
        if (!isPlayable(offer))
            return fail({net::Cause::UnplayableRules});
        offer_ = offer;
        emit offered(offer);
    });
    connect(peer, &Peer::seated, this, &Session::seat);
    connect(peer, &Peer::progressed, this, &Session::stepSoon);
    connect(peer, &Peer::seatingChanged, this, &Session::speakUp);
    connect(peer, &Peer::failed, this, &Session::fail);
    connect(peer, &Peer::declined, this, &Session::declined);
    connect(peer, &Peer::troubled, this, &Session::setFailure);
    connect(peer, &Peer::stateChanged, this, [this] {
        if (linkState() == net::LinkState::Connected) {
            failure_.reset();
            if (driver_ != nullptr && driver_->ended())
                speakUp();
        } else if (closed()) {
            patience_.start();
        }
        emit linkChanged();
        emit rematchChanged();
    });
}

void Session::accept(const std::optional<storage::Occupant>& own)
{
    if (!offer_ || record() != nullptr)
        return;
    own_ = own.value_or(own_);
    peer_->introduce(introduce(own_));
    opening_ = newRecord(*offer_, {offer_->host, own_}, protocol());
    peer_->accept();
    speakUp();
}

void Session::seat(const storage::Remote& other)
{
    seated_ = true;
    amend([&](storage::Record& record) {
        if (!record.network->exchange.begun)
            record.seats[opponentOf(ownSeat_)] = other;
    });
}

net::Address Session::address() const
{
    const storage::Seating seating = peer_->seating().value_or(storage::Seating());
    return {seating.address, seating.port};
}

void Session::reconnect(const net::Address& address)
{
    if (closed())
        return;
    setFailure(std::nullopt);
    peer_->reconnect(address);
    speakUp();
}

void Session::setFailure(const std::optional<net::Failure>& failure)
{
    if (std::exchange(failure_, failure) != failure)
        emit linkChanged();
}

void Session::fail(const net::Failure& failure)
{
    if (!peer_->seating()) { // Nothing more can come, so what has come is all that there is to go by.
        step();
        if (dismissed_ || farewell_)
            return;
        amend([this](storage::Record& record) {
            timeUp_ = true;
            concludeIfDue(record);
            closeGame(record);
        });
    }
    peer_->close();
    setFailure(failure);
    emit failed(failure);
}

} // namespace gridfire::control
