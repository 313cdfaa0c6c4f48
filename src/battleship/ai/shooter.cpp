#include "battleship/ai/shooter.h"

#include "battleship/ai/admiral.h"
#include "battleship/ai/captain.h"
#include "battleship/ai/sailor.h"

namespace gridfire::battleship {

std::optional<Cell> chooseShot(Level level, const HitMap& map, Seed seed, const Habits& habits,
                               OddsCache& cache, const std::stop_token& stop)
{
    const std::vector<Cell> open = map.cellsMarked(Mark::Unknown);
    if (open.empty() || map.allSunk() || stop.stop_requested())
        return std::nullopt;
    Random random(seed, "shot", map.shots().size());
    switch (level) {
    case Level::Cadet: return random.pick(open);
    case Level::Sailor: return random.pick(sailorTargets(map));
    case Level::Captain: return random.pick(captainTargets(map));
    case Level::Admiral: break;
    }
    if (const std::optional<Cell> shot = admiralShot(map, habits, random, cache, stop);
        shot || stop.stop_requested())
        return shot;
    return random.pick(captainTargets(map));
}

} // namespace gridfire::battleship
