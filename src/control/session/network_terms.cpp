#include "control/session/network_terms.h"

#include "battleship/ai/placement.h"
#include "battleship/record/summary.h"
#include "record/text.h"
#include "war/record/summary.h"

namespace gridfire::control {
namespace {

std::optional<Seat> offeredStarter(Starter starter)
{
    if (starter == Starter::Toss)
        return std::nullopt;
    return starter == Starter::You ? net::kHostSeat : net::kGuestSeat;
}

Seat starterOf(const storage::Record& record)
{
    const auto* war = record.body.find<storage::WarBody>();
    return war != nullptr ? war->setup.starter : record.body.as<storage::BattleshipBody>().starter;
}

} // namespace

net::Offer newOffer(const BattleshipOptions& options, bool assistance)
{
    return {.game = QUuid::createUuid(),
            .rules = options.rules,
            .starter = offeredStarter(options.starter),
            .assistance = assistance};
}

net::Offer newOffer(const WarOptions& options, bool assistance)
{
    const storage::Record local = newRecord(options);
    return {.game = local.header.id,
            .rules = local.body.as<storage::WarBody>().setup,
            .starter = offeredStarter(options.starter),
            .mapSeed = local.header.seed,
            .assistance = assistance};
}

storage::Ruleset rulesetOf(const net::Offer& offer)
{
    if (const auto* setup = std::get_if<war::Setup>(&offer.rules))
        return storage::rulesetOf(variantOf(*setup));
    return storage::rulesetOf(std::get<battleship::Rules>(offer.rules));
}

bool isPlayable(const net::Offer& offer)
{
    // A guest is shown only the rule set's name, so the numbers have to be the ones that go by it.
    if (const auto* setup = std::get_if<war::Setup>(&offer.rules))
        return setup->rules == war::rulesOf(setup->rules.name) && setup->map.layout.symmetric;
    const auto& rules = std::get<battleship::Rules>(offer.rules);
    return !checkRules(rules) && battleship::checkFit(rules) == battleship::Fit::Fits;
}

storage::Remote introduce(const storage::Occupant& occupant)
{
    if (isComputer(occupant))
        return {storage::toQString(keywordOf(occupant)), true};
    return {storage::plainName(nameOf(occupant)).left(storage::kMaxNameLength)};
}

storage::Record newRecord(const net::Offer& offer, const storage::Seats& seats, storage::Protocol protocol)
{
    storage::Record record{.header = storage::newHeader(offer.mapSeed),
                           .seats = seats,
                           .network = storage::NetworkGame{.protocol = protocol,
                                                           .assistance = offer.assistance,
                                                           .exchange = {.tossDue = !offer.starter}}};
    record.header.id = offer.game;
    record.header.seatSeeds[viewingSeat(seats)] = storage::newSeed();
    const Seat starter = offer.starter.value_or(net::kHostSeat);
    if (const auto* rules = std::get_if<battleship::Rules>(&offer.rules)) {
        const battleship::Draft docked(rules->fleet.size());
        record.body = storage::BattleshipBody{.rules = *rules,
                                              .starter = starter,
                                              .fleets = {docked, docked},
                                              .salt = storage::newSalt(),
                                              .tossed = !offer.starter};
    } else {
        storage::WarBody body{std::get<war::Setup>(offer.rules)};
        body.setup.starter = starter;
        record.body = body;
    }
    return record;
}

net::Offer offerOf(const storage::Record& record)
{
    const storage::Occupant& host = record.seats[net::kHostSeat];
    net::Offer offer{.game = record.header.id,
                     .host = isRemote(host) ? std::get<storage::Remote>(host) : introduce(host),
                     .starter =
                         record.network->exchange.tossDue ? std::nullopt : std::optional(starterOf(record)),
                     .mapSeed = record.header.seed,
                     .assistance = record.network->assistance};
    if (const auto* war = record.body.find<storage::WarBody>())
        offer.rules = war->setup;
    else
        offer.rules = record.body.as<storage::BattleshipBody>().rules;
    return offer;
}

net::Offer rematchOffer(const storage::Record& record)
{
    net::Offer offer = offerOf(record);
    offer.game = QUuid::createUuidV5(record.header.id, QByteArray("rematch"));
    offer.starter = opponentOf(starterOf(record));
    return offer;
}

} // namespace gridfire::control
