#include "storage/statistics/summary.h"

#include <algorithm>

namespace gridfire::storage {
namespace {

std::optional<Opponent> opponentIn(const Seats& seats, GameKind kind)
{
    const Seat person = viewingSeat(seats);
    if (!isPerson(seats[person]))
        return std::nullopt;
    if (const auto names = namesOfPeople(seats))
        return *names;
    if (const auto remote = remoteSeat(seats))
        return Friend{nameOf(seats[*remote])};
    return parseLevel(kind->levels(), keywordOf(seats[opponentOf(person)]));
}

} // namespace

std::vector<Opponent> levelsOf(GameKind kind)
{
    const std::vector<Level> levels = kind->levels();
    return {levels.begin(), levels.end()};
}

std::optional<GameSummary> summarise(const Record& record)
{
    const auto opponent = opponentIn(record.seats, record.kind());
    if (!opponent)
        return std::nullopt;
    GameSummary summary{.header = record.header, .opponent = *opponent, .moves = record.moveCount()};
    summary.header.seatSeeds = {};
    summary.header.luckSeed.reset();
    // The index is not sealed, and the seed may give the map and the fleets.
    if (keepsSecrets(record))
        summary.header.seed = {};
    record.kind()->summarise(record, viewingSeat(record.seats), summary);
    return summary;
}

} // namespace gridfire::storage
