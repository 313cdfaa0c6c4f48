#pragma once

#include "common/grid.h"

namespace gridfire::battleship {

/// What the admiral has learned of its opponent from finished games. A record stores it, so the weights are
/// integers. An empty grid means nothing learned.
struct Habits {
    static constexpr int kNeutral = 100;
    static constexpr int kMinWeight = 1;
    static constexpr int kMaxWeight = 10'000;

    Grid<int> ships; ///< How much the opponent favours each cell for a ship.
    Grid<int> shots; ///< How much the opponent favours each cell for an early shot.

    friend bool operator==(const Habits&, const Habits&) = default;
};

/// How many of a game's shots show a habit. Later ones follow the enemy's ships, and would even the map out.
constexpr int earlyShotsOn(BoardSize board)
{
    return board.area() / 4;
}

} // namespace gridfire::battleship
