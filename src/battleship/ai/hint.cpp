#include "battleship/ai/hint.h"

#include <functional>

namespace gridfire::battleship {

Grid<Reach> reachOf(const HitMap& map)
{
    const BoardProblem position(map);
    Grid<Reach> reach(position.board());
    for (const Berth& berth : position.problem().berths()) {
        const Reach ship =
            berth.cells().meets(position.problem().hits) ? Reach::WoundedShip : Reach::UnhurtShip;
        for (int i = 0; i < berth.length; ++i) {
            Reach& cell = reach[position.cellOf(berth.bit(i))];
            cell = std::max(cell, ship);
        }
    }
    return reach;
}

std::vector<Hint> hintsFor(const HitMap& map, const Odds& odds, int count, const std::vector<Cell>& chosen)
{
    std::vector<Cell> cells = map.cellsMarked(Mark::Unknown);
    std::ranges::stable_sort(cells, std::greater{}, [&](Cell cell) {
        return std::pair(odds.counts[cell], std::ranges::count(chosen, cell));
    });
    cells.resize(std::clamp(count, 0, static_cast<int>(cells.size())));

    const Grid<Reach> reach = reachOf(map);
    std::vector<Hint> hints;
    for (const Cell cell : cells) {
        HintReason reason =
            reach[cell] == Reach::WoundedShip ? HintReason::FollowsUpHit : HintReason::Likeliest;
        if (odds.counts[cell] == 0)
            reason = HintReason::Spare;
        else if (odds.exact && odds.counts[cell] == odds.total)
            reason = HintReason::SureHit;
        hints.push_back({cell, odds.chanceAt(cell), reason});
    }
    return hints;
}

} // namespace gridfire::battleship
