#pragma once

#include "common/grid.h"
#include "storage/statistics/summary.h"

namespace gridfire::storage {

/// Which games to count. What is left empty matches all, but a pair's or a friend's games match only them.
struct Filter {
    GameKind kind = GameKind::Battleship;
    std::optional<Ruleset> rules;
    std::optional<Opponent> opponent;
    bool withAssisted = true;

    bool matches(const GameSummary& game) const;
};

struct TrendPoint {
    bool won = false;
    std::optional<int> length; ///< Only of a win that counts in the mean.
};

/// Of games against the computer. A game's *length* is the person's shots, or the rounds of a war.
struct Statistics {
    int played = 0; ///< To the end.
    int left = 0;   ///< Unfinished.
    int won = 0;
    int assisted = 0;
    int streak = 0; ///< Wins in a row, up to the latest game. Leaving a game ends it.
    int longestStreak = 0;
    /// Lengths under different rules do not compare, so those below are of the rules with the most wins.
    std::optional<Ruleset> measuredRules;
    std::optional<int> bestLength;    ///< Of the unassisted wins that no person surrendered.
    std::optional<double> meanLength; ///< Of the wins that no person surrendered.
    std::vector<TrendPoint> trend;    ///< Every finished game, the oldest first.

    // Battleship only, over the games on the size of board played most, retries left out.
    int mappedGames = 0;
    Grid<int> placing;  ///< In how many of them a ship of the person's lay on each cell.
    Grid<int> shooting; ///< In how many the cell was among the person's opening shots.
};

/// `games` is what History::counted() returns, the latest first.
Statistics tally(const std::vector<GameSummary>& games, const Filter& filter);

/// What the admiral learns from: the latest `count` of the finished `games` against the computer with this
/// board, contact rule and fleet, the oldest first. Of games with the same seed and placing, only the first
/// counts.
std::vector<GameSummary> gamesToLearnFrom(const std::vector<GameSummary>& games,
                                          const battleship::Rules& rules, int count);

/// Each rule set that occurs among the games of a kind against the computer, the most recently played first.
std::vector<Ruleset> rulesetsOf(const std::vector<GameSummary>& games, GameKind kind);

} // namespace gridfire::storage
