#pragma once

#include "common/grid.h"
#include "storage/statistics/summary.h"

namespace gridfire::storage {

/// Which games to count. What is left empty matches all.
struct Filter {
    GameKind kind = GameKind::Battleship;
    std::optional<Ruleset> rules;
    std::optional<Opponent> opponent;
    bool withAssisted = true;

    bool matches(const GameSummary& game) const;
};

/// A game's *length* is the person's shots, or the rounds of a war.
struct TrendPoint {
    int length = 0;
    bool won = false;
    bool surrendered = false; ///< Its length then says nothing about skill.
    bool assisted = false;
};

struct Statistics {
    int played = 0;
    int won = 0;
    int assisted = 0;
    int streak = 0; ///< Wins in a row, up to the latest game.
    int longestStreak = 0;
    std::optional<int> bestLength;    ///< Of the wins with no surrender and no assistance.
    std::optional<double> meanLength; ///< Of the wins with no surrender.
    std::vector<TrendPoint> trend;    ///< Every game, the oldest first.

    // Battleship only, over the games on a board the size of the latest one, retries left out.
    int mappedGames = 0;
    Grid<int> placing;  ///< In how many of them a ship of the person's lay on each cell.
    Grid<int> shooting; ///< In how many the cell was among the person's opening shots.
};

/// `games` is what History::counted() returns: finished games, the latest first.
Statistics tally(const std::vector<GameSummary>& games, const Filter& filter);

/// What the admiral learns from: the latest `count` of `games` with this board, contact rule and fleet, the
/// oldest first. Of games with the same seed and placing, only the first counts.
std::vector<GameSummary> gamesToLearnFrom(const std::vector<GameSummary>& games,
                                          const battleship::Rules& rules, int count);

/// Each rule set that occurs among the games of a kind, the most recently played first.
std::vector<Ruleset> rulesetsOf(const std::vector<GameSummary>& games, GameKind kind);

} // namespace gridfire::storage
