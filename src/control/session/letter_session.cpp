// The sessions that run over letters.

#include "control/session/offers.h"
#include "control/session/session.h"
#include "net/letters/letter_peer.h"

#include <QRandomGenerator>

namespace gridfire::control {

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
