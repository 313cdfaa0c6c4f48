#include "battleship/ai/shooter.h"

#include "battleship/ai/admiral.h"
#include "battleship/ai/captain.h"
#include "battleship/ai/sailor.h"

#include <algorithm>

namespace gridfire::battleship {
namespace {

/// The cells among which `level` draws the next shot of a volley that so far has those `called`.
std::vector<Cell> targetsOf(Level level, const HitMap& map, const Volley& called)
{
    HitMap ifAllMiss = map;
    for (const Cell cell : called)
        ifAllMiss.record({cell, Answer::Miss, std::nullopt});
    switch (level) {
    case Level::Cadet: return ifAllMiss.cellsMarked(Mark::Unknown);
    case Level::Sailor: return sailorTargets(map, ifAllMiss.cellsMarked(Mark::Unknown));
    case Level::Captain:
    case Level::Admiral: break;
    }
    return captainTargets(ifAllMiss);
}

} // namespace

Volley chooseVolley(Level level, const HitMap& map, int count, Seed seed, const Habits& habits,
                    OddsCache& cache, const std::stop_token& stop)
{
    count = std::min(count, static_cast<int>(map.cellsMarked(Mark::Unknown).size()));
    if (count <= 0 || map.allSunk() || stop.stop_requested())
        return {};
    Random random(seed, "shot", map.shots().size());
    Volley volley;
    if (level == Level::Admiral)
        volley = admiralVolley(map, count, habits, random, cache, stop);
    // Where the admiral sees no more cells that could hold a ship, it goes on as a captain.
    while (std::ssize(volley) < count && !stop.stop_requested())
        volley.push_back(random.pick(targetsOf(level, map, volley)));
    return stop.stop_requested() ? Volley{} : volley;
}

} // namespace gridfire::battleship
