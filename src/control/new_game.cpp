#include "control/new_game.h"

#include "battleship/ai/shooter.h"

namespace gridfire::control {
namespace {

constexpr std::uint64_t kFreshMapSeeds = 1'000'000;

template <class Options>
storage::Seats seatsFor(const Options& options)
{
    if (options.people)
        return {storage::Person{options.people->first}, storage::Person{options.people->second}};
    return storage::personAgainst(options.level);
}

template <class Options>
void seatAgain(const storage::Seats& seats, Seat lastStarter, Options& options)
{
    if (!betweenPeople(seats)) {
        const storage::Occupant& opponent = seats[opponentOf(viewingSeat(seats))];
        options.level = storage::skillOf<decltype(options.level)>(opponent).value_or(options.level);
        return;
    }
    options.people = namesOfPeople(seats);
    options.starter = lastStarter == Seat::First ? Starter::Computer : Starter::You;
}

} // namespace

storage::Record newRecord(const BattleshipOptions& options)
{
    storage::Header header = storage::newHeader(options.seed.value_or(storage::newSeed()));
    const storage::Seats seats = seatsFor(options);
    // The game's seed is left to the computer alone, since version 1 checks its shots by that.
    for (const Seat seat : kSeats) {
        if (!options.seed && isPerson(seats[seat]))
            header.seatSeeds[seat] = storage::newSeed();
    }
    storage::BattleshipBody body{.rules = options.rules,
                                 .starter = startingSeat(options.starter, header.seed)};
    body.fleets.first = body.fleets.second = battleship::Draft(options.rules.fleet.size());
    body.tossed = options.starter == Starter::Toss;
    if (!options.people) {
        body.salt = storage::newSalt();
        body.aiRevision = battleship::aiRevisionFor(body.habits);
        body.seedGiven = options.seed.has_value();
    }
    return {header, body, seats};
}

storage::Record newRecord(const WarOptions& options)
{
    const Seed freshMap{static_cast<std::uint64_t>(storage::newSeed()) % kFreshMapSeeds};
    const Seed seed = options.seed.value_or(options.mapSeed.value_or(freshMap));
    storage::Header header = storage::newHeader(seed);
    if (!options.seed) {
        header.luckSeed = storage::newSeed();
        if (!options.people)
            header.seatSeeds[kComputerSeat] = storage::newSeed();
    }
    storage::WarBody body;
    body.setup = setupOf(options.variant, seed, startingSeat(options.starter, seed));
    if (body.setup.extras.needChance())
        body.moves.emplace_back(war::drawChance(header.luckSeed.value_or(seed), 1, body.setup.extras));
    return {header, body, seatsFor(options)};
}

storage::Record newScenarioRecord(const storage::Record& played, std::optional<Seed> seed)
{
    const auto& body = std::get<storage::WarBody>(played.body);
    return {storage::newHeader(seed.value_or(storage::newSeed())),
            storage::WarBody{.setup = body.setup, .notes = body.notes}, played.seats};
}

BattleshipOptions battleshipRematch(const storage::Record& record, Starter starter)
{
    const auto& body = std::get<storage::BattleshipBody>(record.body);
    BattleshipOptions options{.rules = body.rules, .starter = starter};
    seatAgain(record.seats, body.starter, options);
    return options;
}

WarOptions warRematch(const storage::Record& record)
{
    const war::Setup& setup = std::get<storage::WarBody>(record.body).setup;
    WarOptions options{.starter =
                           setup.starter == viewingSeat(record.seats) ? Starter::You : Starter::Computer,
                       .variant = variantOf(setup)};
    (record.header.luckSeed ? options.mapSeed : options.seed) = record.header.seed;
    seatAgain(record.seats, setup.starter, options);
    return options;
}

} // namespace gridfire::control
