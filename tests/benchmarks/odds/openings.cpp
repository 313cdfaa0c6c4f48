#include "openings.h"

#include "battleship/ai/shooter.h"

#include <algorithm>

namespace gridfire::battleship {
namespace {

constexpr int kOtherColour = 100;

/// Lower ranks are shot first.
int rankOf(Cell cell, Opening opening, bool thrifty, BoardSize board, int colour)
{
    const int later = (cell.x + cell.y) % 2 == colour ? 0 : kOtherColour;
    const int depth = std::min({cell.x, cell.y, board.width - 1 - cell.x, board.height - 1 - cell.y});
    switch (opening) {
    case Opening::Diagonals:
        if (cell.x == cell.y || cell.x + cell.y == board.width - 1)
            return -1;
        return later + ((cell.x + cell.y) % 4 == colour ? 0 : 1);
    case Opening::Checkerboard: break;
    case Opening::CentreFirst: return (thrifty ? later : 0) - depth;
    case Opening::RimFirst: return (thrifty ? later : 0) + depth;
    }
    return later;
}

} // namespace

Shooter personOpening(Opening opening, bool thrifty, BoardSize board, int game)
{
    Random random(static_cast<Seed>(game), "opening");
    const int colour = random.below(2);
    std::vector<Cell> order = board.cells();
    random.shuffle(order);
    std::ranges::stable_sort(order, {},
                             [&](Cell cell) { return rankOf(cell, opening, thrifty, board, colour); });
    return [order](const HitMap& map) {
        std::vector<Cell> open = order;
        std::erase_if(open, [&](Cell cell) { return !map.isOpen(cell); });
        return std::ranges::count(map.marks(), Mark::Hit) == 0 ? open.front()
                                                               : sailorTargets(map, open).front();
    };
}

} // namespace gridfire::battleship
