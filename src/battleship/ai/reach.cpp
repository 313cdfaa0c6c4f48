#include "battleship/ai/reach.h"

#include "battleship/ai/board_problem.h"

namespace gridfire::battleship {

Reach::Reach(const HitMap& map)
{
    const BoardProblem position(map);
    WideBits any;
    WideBits wounded;
    for (const Berth& berth : position.problem().berths()) {
        const WideBits cells = berth.cells();
        any |= cells;
        if (cells.meets(position.problem().hits))
            wounded |= cells;
    }
    any.forEach([&](int bit) { ofAnyShip.insert(position.cellOf(bit)); });
    wounded.forEach([&](int bit) { ofWoundedShip.insert(position.cellOf(bit)); });
}

} // namespace gridfire::battleship
