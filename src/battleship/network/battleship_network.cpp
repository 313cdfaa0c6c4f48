#include "battleship/network/battleship_network.h"

#include "battleship/ai/placement.h"
#include "battleship/network/battleship_remote.h"
#include "battleship/record/body_json.h"
#include "control/session/offers.h"

namespace gridfire::control {
namespace {

net::Offer offerOfBattle(const battleship::Rules& rules, std::optional<Seat> starter)
{
    return {
        .kind = storage::kBattleship, .rules = {{"rules", storage::writeRules(rules)}}, .starter = starter};
}

class BattleshipNetworkRules : public NetworkRules {
public:
    int revision() const override { return battleship::kRulesRevision; }

    bool reads(const net::GameMessage& message, const net::Abilities& from) const override
    {
        return net::readBattleMessage(message, from.prove).has_value();
    }

    bool isPlayable(const net::Offer& offer) const override
    {
        return battleship::checkFit(battleshipRulesOf(offer)) == battleship::Fit::Fits;
    }

    void setUp(storage::Record& record, const net::Offer& offer, Seat starter) const override
    {
        const battleship::Rules rules = battleshipRulesOf(offer);
        const battleship::Draft docked(rules.fleet.size());
        record.body = storage::BattleshipBody{.rules = rules,
                                              .starter = starter,
                                              .fleets = {docked, docked},
                                              .salt = storage::newSalt(),
                                              .tossed = !offer.starter};
    }

    net::Offer offerOf(const storage::Record& record) const override
    {
        const auto& body = record.body.as<storage::BattleshipBody>();
        return offerOfBattle(body.rules, body.starter);
    }

    std::unique_ptr<RemoteDriver> makeDriver(Match& match, const RemoteSeat& seat) const override
    {
        return std::make_unique<BattleshipRemote>(static_cast<BattleshipMatch&>(match), seat);
    }
};

} // namespace

const NetworkRules& battleshipNetworkRules()
{
    static const BattleshipNetworkRules rules;
    return rules;
}

net::Offer newOffer(const BattleshipOptions& options, bool assistance)
{
    net::Offer offer = offerOfBattle(options.rules, offeredStarter(options.starter));
    offer.game = QUuid::createUuid();
    offer.assistance = assistance;
    return offer;
}

battleship::Rules battleshipRulesOf(const net::Offer& offer)
{
    return storage::readRules(storage::Field::exact(offer.rules)["rules"]);
}

} // namespace gridfire::control
