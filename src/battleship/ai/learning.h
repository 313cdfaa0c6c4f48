#pragma once

#include "battleship/fleet.h"
#include "battleship/habits.h"

#include <span>
#include <vector>

namespace gridfire::battleship {

/// What the player did in one finished game.
struct PastGame {
    Fleet fleet;
    std::vector<Cell> shots; ///< In the order fired.
};

/// learnHabits looks no further back than this, so there is no need to load more.
inline constexpr int kGamesRemembered = 20;

/// The habits that stand out from chance in the latest of `games`, which come oldest first. A player who
/// shows none gets empty grids. Games whose fleet is not legal under `rules` are passed over.
/// Takes some tens of milliseconds.
Habits learnHabits(const Rules& rules, std::span<const PastGame> games);

} // namespace gridfire::battleship
