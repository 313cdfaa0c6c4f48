#include "storage/statistics/summary.h"

namespace gridfire::storage {

std::vector<Opponent> levelsOf(GameKind kind)
{
    const std::vector<Level> levels = kind->levels();
    return {levels.begin(), levels.end()};
}

std::optional<GameSummary> summarise(const Record& record)
{
    const Seat person = viewingSeat(record.seats);
    const Occupant& other = record.seats[opponentOf(person)];
    std::optional<Opponent> opponent = parseLevel(record.kind()->levels(), keywordOf(other));
    if (const auto names = namesOfPeople(record.seats))
        opponent = *names;
    else if (isRemote(other))
        opponent = Friend{nameOf(other)};
    if (!opponent || !isPerson(record.seats[person]))
        return std::nullopt;
    GameSummary summary{.header = record.header, .opponent = *opponent, .moves = record.moveCount()};
    summary.header.seatSeeds = {};
    summary.header.luckSeed.reset();
    // The index is not sealed, and the seed may give the map and the fleets.
    if (keepsSecrets(record))
        summary.header.seed = {};
    record.kind()->summarise(record, person, summary);
    return summary;
}

} // namespace gridfire::storage
