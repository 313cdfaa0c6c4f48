#include "war/network/war_network.h"

#include "control/session/offers.h"
#include "war/maps/drawing.h"
#include "war/network/war_remote.h"
#include "war/record/body_json.h"

namespace gridfire::control {
namespace {

constexpr auto kFrontlineFeature = "frontline-2";
constexpr auto kTerrainFeature = "water-and-roads";
constexpr auto kMapFeature = "map";

class WarNetworkRules : public NetworkRules {
public:
    // The first, so that a friend with no later one can still play what both know.
    int revision() const override { return war::kStandardRules.revision; }
    QStringList features() const override { return {kFrontlineFeature, kTerrainFeature, kMapFeature}; }

    bool reads(const net::GameMessage& message, const net::Abilities& /*from*/) const override
    {
        return net::readWarMessage(message).has_value();
    }

    bool isPlayable(const net::Offer& offer) const override
    {
        const storage::WarBody start = warStartOf(offer);
        if (start.notes) // The guest is shown all of it.
            return !start.notes->mission;
        // Otherwise only the rule set's name, so the numbers have to be the ones that go by it.
        const war::Rules& rules = start.setup.rules;
        return start.drawnMap
                   ? isPlain(mapOf(start))
                   : rules == war::rulesOf(rules.name, rules.revision) && start.setup.map.layout.symmetric;
    }

    void setUp(storage::Record& record, const net::Offer& offer, Seat starter) const override
    {
        storage::WarBody body = warStartOf(offer);
        body.setup = startedBy(body.setup, starter);
        record.body = body;
    }

    net::Offer offerOf(const storage::Record& record) const override
    {
        const auto& body = record.body.as<storage::WarBody>();
        const war::Setup& setup = body.setup;
        net::Offer offer{.kind = storage::kWar, .rules = writeStart(body), .starter = setup.starter};
        if (body.notes || body.drawnMap)
            offer.features << kMapFeature;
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
    if (options.starter == Starter::Toss)
        offer.starter.reset();
    offer.mapSeed = local.header.seed;
    offer.assistance = assistance;
    return offer;
}

storage::WarBody warStartOf(const net::Offer& offer)
{
    QJsonObject game = offer.rules;
    game["moves"] = QJsonArray(); // Or it would read as a map's file.
    return storage::readStart(storage::Field::exact(game));
}

} // namespace gridfire::control
