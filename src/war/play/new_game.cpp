#include "war/play/new_game.h"

namespace gridfire::control {

WarOptions onMap(WarOptions options, const storage::MapFile& map)
{
    options.map = map;
    options.starter = map.setup.starter == map.ownSeat() ? Starter::You : Starter::Computer;
    const Seat other = opponentOf(map.ownSeat());
    if (const auto level = map.seats ? storage::skillOf<war::Level>((*map.seats)[other]) : std::nullopt) {
        options.level = *level;
        options.people.reset();
    }
    return options;
}

storage::Record newRecord(const WarOptions& options)
{
    constexpr std::uint64_t kFreshMapSeeds = 1'000'000;
    const Seed freshMap{static_cast<std::uint64_t>(storage::newSeed()) % kFreshMapSeeds};
    const Seed seed = options.seed.value_or(options.mapSeed.value_or(freshMap));
    const Seat own = options.map ? options.map->ownSeat() : kPersonSeat;
    storage::Header header = storage::newHeader(seed);
    if (!options.seed) {
        header.luckSeed = storage::newSeed();
        if (!options.people)
            header.seatSeeds[opponentOf(own)] = storage::newSeed();
    }
    const Seat starter = startingSeat(options.starter, seed) == kPersonSeat ? own : opponentOf(own);
    storage::WarBody body = options.map ? gameOn(*options.map, starter)
                                        : storage::WarBody{setupOf(options.variant, seed, starter)};
    if (body.setup.extras.needChance())
        body.moves.emplace_back(war::drawChance(header.luckSeed.value_or(seed), 1, body.setup.extras));
    storage::Seats seats = seatsFor(options);
    if (own != kPersonSeat)
        std::swap(seats.first, seats.second);
    return {header, body, seats};
}

storage::Record newScenarioRecord(const storage::Record& played, std::optional<Seed> seed)
{
    const auto& body = played.body.as<storage::WarBody>();
    return {storage::newHeader(seed.value_or(storage::newSeed())),
            storage::WarBody{.setup = body.setup, .notes = body.notes}, played.seats};
}

WarOptions warRematch(const storage::Record& record)
{
    const auto& body = record.body.as<storage::WarBody>();
    const war::Setup& setup = body.setup;
    WarOptions options{.starter =
                           setup.starter == viewingSeat(record.seats) ? Starter::You : Starter::Computer,
                       .variant = variantOf(setup)};
    (record.header.luckSeed ? options.mapSeed : options.seed) = record.header.seed;
    if (body.drawnMap)
        options.map = mapOf(body);
    seatAgain(record.seats, setup.starter, options);
    return options;
}

} // namespace gridfire::control
