#include "battleship/ai/hint.h"

#include "battleship/ai/reach.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace gridfire::battleship {
namespace {

HintReason reasonFor(Cell cell, const Odds& odds, const Reach& reach)
{
    if (odds.counts[cell] == 0)
        return HintReason::Spare;
    if (odds.exact && odds.counts[cell] == odds.total)
        return HintReason::SureHit;
    return reach.ofWoundedShip.contains(cell) ? HintReason::FollowsUpHit : HintReason::Likeliest;
}

} // namespace

std::vector<Hint> hintsFor(const HitMap& map, const Odds& odds, int count, const std::vector<Cell>& chosen)
{
    std::vector<Cell> cells = map.cellsMarked(Mark::Unknown);
    std::ranges::stable_sort(cells, std::greater{}, [&](Cell cell) {
        return std::pair(odds.counts[cell], std::ranges::count(chosen, cell));
    });
    cells.resize(std::clamp(count, 0, static_cast<int>(cells.size())));

    const Reach reach(map);
    std::vector<Hint> hints;
    hints.reserve(cells.size());
    for (const Cell cell : cells)
        hints.push_back({cell, odds.chanceAt(cell), reasonFor(cell, odds, reach)});
    return hints;
}

} // namespace gridfire::battleship
