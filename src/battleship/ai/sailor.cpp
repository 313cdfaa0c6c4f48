#include "battleship/ai/sailor.h"

#include <algorithm>

namespace gridfire::battleship {

std::vector<Cell> sailorTargets(const HitMap& map)
{
    const auto isHit = [&](Cell cell) {
        return map.marks().contains(cell) && map.marks()[cell] == Mark::Hit;
    };
    std::vector<Cell> open = map.cellsMarked(Mark::Unknown);
    for (const int hitsInLine : {2, 1}) {
        std::vector<Cell> targets = open;
        std::erase_if(targets, [&](Cell cell) {
            return std::ranges::none_of(kOrthogonalSteps, [&](Cell step) {
                return isHit(cell + step) && isHit(cell + step * hitsInLine);
            });
        });
        if (!targets.empty())
            return targets;
    }
    return open;
}

} // namespace gridfire::battleship
