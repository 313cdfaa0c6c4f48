#pragma once

#include "battleship/ai/odds.h"
#include "battleship/rules/habits.h"

#include <span>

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

/// Those of a person's habits that the admiral is sure enough of to name.
struct Noticed {
    std::optional<Haunt> haunt; ///< Never Anywhere, and Rim stands for Shore too.
    bool gaps = false;
    bool earlyShots = false;

    friend bool operator==(const Noticed&, const Noticed&) = default;
};

Noticed noticedIn(const Habits& habits);

/// The habit by which the admiral expects this very fleet far more than it would a stranger's, if there is
/// one. Never Anywhere. Nothing if stopped.
std::optional<Haunt> habitBehind(const Fleet& fleet, const Rules& rules, const Habits& habits,
                                 OddsCache& cache, const std::stop_token& stop = {});

} // namespace gridfire::battleship
