#pragma once

#include "storage/statistics/summary.h"

#include <algorithm>

namespace gridfire::storage {

/// Which games to count. What is left empty matches all, but a pair's or a friend's games match only them.
struct Filter {
    GameKind kind = nullptr;
    std::optional<Ruleset> rules;
    std::optional<Opponent> opponent;
    bool withAssisted = true;

    bool matches(const GameSummary& game) const;
};

struct TrendPoint {
    bool won = false;
    std::optional<int> length; ///< Only of a win that counts in the mean.
};

/// Of games against the computer.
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
};

/// `games` is what History::counted() returns, the latest first.
Statistics tally(const std::vector<GameSummary>& games, const Filter& filter);

/// Each rule set that occurs among the games of a kind against the computer, the most recently played first.
std::vector<Ruleset> rulesetsOf(const std::vector<GameSummary>& games, GameKind kind);

/// The value that occurs most often; of equals, the one that comes first.
template <class T>
std::optional<T> commonest(const std::vector<T>& values)
{
    std::vector<std::pair<T, int>> counts;
    for (const T& value : values) {
        const auto known = std::ranges::find(counts, value, &std::pair<T, int>::first);
        ++(known != counts.end() ? *known : counts.emplace_back(value, 0)).second;
    }
    const auto most = std::ranges::max_element(counts, {}, &std::pair<T, int>::second);
    return most != counts.end() ? std::optional(most->first) : std::nullopt;
}

} // namespace gridfire::storage
