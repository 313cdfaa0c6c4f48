#include "battleship/ai/sailor.h"

#include <algorithm>
#include <iterator>

namespace gridfire::battleship {

std::vector<Cell> sailorTargets(const HitMap& map, const std::vector<Cell>& choices)
{
    const auto isHit = [&](Cell cell) {
        return map.marks().contains(cell) && map.marks()[cell] == Mark::Hit;
    };
    const auto inAnyDirection = [](auto test) { return std::ranges::any_of(kOrthogonalSteps, test); };
    const auto extendsLine = [&](Cell cell) {
        return inAnyDirection([&](Cell step) { return isHit(cell + step) && isHit(cell + step * 2); });
    };
    const bool followingLines = std::ranges::any_of(map.cellsMarked(Mark::Unknown), extendsLine);
    const auto isLead = [&](Cell cell) {
        return isHit(cell) &&
               !(followingLines && inAnyDirection([&](Cell step) { return isHit(cell + step); }));
    };
    const auto isBesideLead = [&](Cell cell) {
        return inAnyDirection([&](Cell step) { return isLead(cell + step); });
    };

    std::vector<Cell> targets;
    std::ranges::copy_if(choices, std::back_inserter(targets), extendsLine);
    if (targets.empty())
        std::ranges::copy_if(choices, std::back_inserter(targets), isBesideLead);
    return targets.empty() ? choices : targets;
}

} // namespace gridfire::battleship
