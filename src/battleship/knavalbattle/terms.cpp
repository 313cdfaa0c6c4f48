#include "battleship/knavalbattle/terms.h"

#include "battleship/network/battleship_network.h"
#include "control/session/offers.h"

#include <algorithm>

namespace gridfire::net::knavalbattle {

battleship::Rules rulesWith(FleetSize fleet, battleship::Contact contact)
{
    battleship::Rules rules = battleship::russianRules();
    if (fleet == FleetSize::Four)
        rules.fleet = {4, 3, 2, 1};
    rules.contact = contact;
    rules.turn = battleship::TurnRule::Alternate;
    rules.waterShots = true;
    return rules;
}

std::optional<Offer> adapted(Offer offer)
{
    if (offer.kind != storage::kBattleship || !control::isPlayable(offer))
        return std::nullopt;
    const battleship::Rules asked = control::battleshipRulesOf(offer);
    for (const FleetSize fleet : {FleetSize::Four, FleetSize::Ten}) {
        const battleship::Rules rules = rulesWith(fleet, asked.contact);
        if (rules.board == asked.board && std::ranges::is_permutation(rules.fleet, asked.fleet)) {
            offer.rules = control::newOffer(control::BattleshipOptions{.rules = rules}, false).rules;
            offer.starter = kHostSeat;
            return offer;
        }
    }
    return std::nullopt;
}

QString invitationTo(const Address& address)
{
    return kLinkScheme + "://" + toText(address);
}

std::optional<Address> parseInvitation(const QString& text)
{
    return findLink(text, kLinkScheme, kUsualPort);
}

} // namespace gridfire::net::knavalbattle
