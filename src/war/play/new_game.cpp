#include "war/play/new_game.h"

#include "control/new_game.h"

namespace gridfire::control {

storage::Record newRecord(const WarOptions& options)
{
    constexpr std::uint64_t kFreshMapSeeds = 1'000'000;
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
    const auto& body = played.body.as<storage::WarBody>();
    return {storage::newHeader(seed.value_or(storage::newSeed())),
            storage::WarBody{.setup = body.setup, .notes = body.notes}, played.seats};
}

WarOptions warRematch(const storage::Record& record)
{
    const war::Setup& setup = record.body.as<storage::WarBody>().setup;
    WarOptions options{.starter =
                           setup.starter == viewingSeat(record.seats) ? Starter::You : Starter::Computer,
                       .variant = variantOf(setup)};
    (record.header.luckSeed ? options.mapSeed : options.seed) = record.header.seed;
    seatAgain(record.seats, setup.starter, options);
    return options;
}

} // namespace gridfire::control
