// The sessions that run over a direct link.

#include "control/session/offers.h"
#include "control/session/session.h"
#include "net/guest_link.h"
#include "net/host_link.h"
#include "net/letters/letter_peer.h"
#include "net/tls.h"

namespace gridfire::control {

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
    return join(std::make_unique<net::GuestLink>(saved, introduce(own), timing), own, timing);
}

Session::Handle Session::resume(const storage::Record& record, const net::Timing& timing, net::Relays* relays)
{
    const storage::SavedLink& saved = record.network.value().link.value();
    const Seat seat = viewingSeat(record.seats);
    const net::Introduction own = introduce(record.seats[seat]);
    if (saved.letters)
        return resume(std::make_unique<net::LetterPeer>(saved, seat, own, relays), record, timing);
    if (seat == net::kGuestSeat)
        return resume(std::make_unique<net::GuestLink>(saved, own, timing), record, timing);
    auto link = std::make_unique<net::HostLink>(saved, own, offerOf(record), timing);
    link->reconnect({saved.address, saved.port});
    return resume(std::move(link), record, timing);
}

} // namespace gridfire::control
