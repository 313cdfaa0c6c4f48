#pragma once

#include "battleship/ai/odds_cache.h"
#include "battleship/rules/fleet.h"
#include "battleship/rules/habits.h"

#include <span>
#include <stop_token>
#include <vector>

namespace gridfire::battleship {

/// What the player did in one finished game.
struct PastGame {
    Fleet fleet;
    std::vector<Cell> shots; ///< In the order fired.
};

/// learnHabits looks no further back than this, so there is no need to load more.
inline constexpr int kGamesRemembered = 20;

/// What to expect of a person after the latest of `games`, which come oldest first; with none, of a stranger.
/// The grids stay empty unless some cells stand out from chance. Games whose fleet is not legal under `rules`
/// are passed over. If stopped, it learns nothing from the games.
Habits learnHabits(const Rules& rules, std::span<const PastGame> games, OddsCache& cache,
                   const std::stop_token& stop = {});

} // namespace gridfire::battleship
