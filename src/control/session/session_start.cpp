// How a session is made, for each way that messages travel.

#include "control/session/offers.h"
#include "control/session/session.h"
#include "net/host_link.h"
#include "net/letters/letter_peer.h"
#include "net/tls.h"

#include <QRandomGenerator>

namespace gridfire::control {

Session::Handle Session::host(std::unique_ptr<net::Peer> peer, const net::Offer& offer,
                              const storage::Occupant& own, const net::Timing& timing)
{
    Handle session(new Session(std::move(peer), own, net::kHostSeat, timing));
    session->prepare(newRecord(offer, {own, storage::Remote{}}, session->peer_->protocol()));
    return session;
}

Session::Handle Session::join(std::unique_ptr<net::Peer> peer, const storage::Occupant& own,
                              const net::Timing& timing)
{
    return Handle(new Session(std::move(peer), own, net::kGuestSeat, timing));
}

Session::Handle Session::resume(std::unique_ptr<net::Peer> peer, const storage::Record& record,
                                const net::Timing& timing)
{
    const Seat seat = viewingSeat(record.seats);
    Handle session(new Session(std::move(peer), record.seats[seat], seat, timing));
    session->state_.hangUp = session->abilities().byLetter ? record.network->left : record.network->closed();
    session->prepare(record);
    return session;
}

Result<Session::Handle, net::Failure> Session::host(const net::Offer& offer, const storage::Occupant& own,
                                                    const net::Address& listenOn, const net::Timing& timing)
{
    const storage::SavedLink saved{
        .address = listenOn.host, .port = listenOn.port, .code = net::newCode(), .identity = offer.game};
    auto link = std::make_unique<net::HostLink>(saved, introduce(own), offer, timing);
    if (const auto failure = link->listen())
        return *failure;
    return host(std::move(link), offer, own, timing);
}

Result<Session::Handle, net::Failure> Session::join(const net::Invitation& invitation,
                                                    const storage::Occupant& own, const net::Timing& timing)
{
    if (const auto failure = net::tlsFailure())
        return *failure;
    const storage::SavedLink saved{
        .address = invitation.address.host, .port = invitation.address.port, .code = invitation.code};
    return join(net::makeGuestLink(saved, introduce(own), timing), own, timing);
}

Session::Handle Session::resume(const storage::Record& record, const net::Timing& timing, net::Relays* relays)
{
    const storage::SavedLink& saved = record.network.value().link.value();
    const Seat seat = viewingSeat(record.seats);
    const net::Introduction own = introduce(record.seats[seat]);
    if (saved.letters)
        return resume(std::make_unique<net::LetterPeer>(saved, seat, own, relays), record, timing);
    if (seat == net::kGuestSeat)
        return resume(net::makeGuestLink(saved, own, timing), record, timing);
    auto link = std::make_unique<net::HostLink>(saved, own, offerOf(record), timing);
    link->reconnect({saved.address, saved.port});
    return resume(std::move(link), record, timing);
}

Session::Handle Session::invite(net::Offer offer, const storage::Occupant& own, const QStringList& relayUrls,
                                net::Relays* relays)
{
    // A shared toss would cost two more letters before the guest could place a fleet. The host may choose who
    // starts in any case, and the guest sees it before accepting.
    if (!offer.starter)
        offer.starter = QRandomGenerator::system()->bounded(2) == 0 ? net::kHostSeat : net::kGuestSeat;
    Handle session = host(net::LetterPeer::host(offer, introduce(own), relayUrls, relays), offer, own);
    session->handle(event::Invite{});
    return session;
}

Session::Handle Session::join(const net::LetterInvitation& invitation, const storage::Occupant& own,
                              net::Relays* relays)
{
    return join(net::LetterPeer::join(invitation, introduce(own), relays), own);
}

net::LetterPeer* Session::letters() const
{
    return dynamic_cast<net::LetterPeer*>(peer_.get());
}

} // namespace gridfire::control
