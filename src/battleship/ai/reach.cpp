#include "battleship/ai/reach.h"

#include "battleship/ai/board_puzzle.h"

namespace gridfire::battleship {

Reach::Reach(const HitMap& map)
{
    const BoardPuzzle position(map);
    WideBits any;
    WideBits wounded;
    for (const Berth& berth : position.puzzle().berths()) {
        const WideBits cells = berth.cells();
        any |= cells;
        if (cells.meets(position.puzzle().hits))
            wounded |= cells;
    }
    any.forEach([&](int bit) { ofAnyShip.insert(position.cellOf(bit)); });
    wounded.forEach([&](int bit) { ofWoundedShip.insert(position.cellOf(bit)); });
}

} // namespace gridfire::battleship
