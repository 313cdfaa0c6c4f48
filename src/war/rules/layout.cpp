#include "war/rules/layout.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace gridfire::war {

std::vector<Cell> Layout::buildOrder(Seat seat) const
{
    std::vector<Cell> order;
    for (const Cell cell : buildCells(seat))
        order.push_back(cell);
    // Ties go to the base's own row, which is the same choice seen from either side.
    std::ranges::stable_sort(order, {}, [&](Cell cell) {
        return std::pair(manhattanDistance(cell, bases[opponentOf(seat)]), std::abs(cell.y - bases[seat].y));
    });
    return order;
}

} // namespace gridfire::war
