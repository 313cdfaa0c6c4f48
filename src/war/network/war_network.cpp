#include "war/network/war_network.h"

#include "control/session/offers.h"
#include "war/network/war_remote.h"
#include "war/record/setup_json.h"

namespace gridfire::control {
namespace {

constexpr auto kFrontlineFeature = "frontline-2";
constexpr auto kTerrainFeature = "water-and-roads";

class WarNetworkRules : public NetworkRules {
public:
    // The first, so that a friend with no later one can still play what both know.
    int revision() const override { return war::kStandardRules.revision; }
    QStringList features() const override { return {kFrontlineFeature, kTerrainFeature}; }

    bool reads(const net::GameMessage& message, const net::Abilities& /*from*/) const override
    {
        return net::readWarMessage(message).has_value();
    }

    // A guest is shown only the rule set's name, so the numbers have to be the ones that go by it.
    bool isPlayable(const net::Offer& offer) const override
    {
        const war::Setup setup = warSetupOf(offer);
        return setup.rules == war::rulesOf(setup.rules.name, setup.rules.revision) &&
               setup.map.layout.symmetric;
    }

    void setUp(storage::Record& record, const net::Offer& offer, Seat starter) const override
    {
        storage::WarBody body{warSetupOf(offer)};
        body.setup.starter = starter;
        record.body = body;
    }

    net::Offer offerOf(const storage::Record& record) const override
    {
        const war::Setup& setup = record.body.as<storage::WarBody>().setup;
        net::Offer offer{
            .kind = storage::kWar, .rules = storage::writeWarSetup(setup), .starter = setup.starter};
        if (setup.rules.revision == war::kFrontlineRules.revision)
            offer.features << kFrontlineFeature;
        if (!(setup.map.water() | setup.map.fast()).empty())
            offer.features << kTerrainFeature;
        return offer;
    }

    std::unique_ptr<RemoteDriver> makeDriver(Match& match, const RemoteSeat& seat) const override
    {
        return std::make_unique<WarRemote>(static_cast<WarMatch&>(match), seat);
    }
};

} // namespace

const NetworkRules& warNetworkRules()
{
    static const WarNetworkRules rules;
    return rules;
}

net::Offer newOffer(const WarOptions& options, bool assistance)
{
    const storage::Record local = newRecord(options);
    net::Offer offer = warNetworkRules().offerOf(local);
    offer.game = local.header.id;
    offer.starter = offeredStarter(options.starter);
    offer.mapSeed = local.header.seed;
    offer.assistance = assistance;
    return offer;
}

war::Setup warSetupOf(const net::Offer& offer)
{
    return storage::readWarSetup(storage::Field::exact(offer.rules));
}

} // namespace gridfire::control
