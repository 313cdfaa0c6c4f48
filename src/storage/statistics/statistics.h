#pragma once

#include "storage/statistics/summary.h"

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

struct Score {
    int won = 0;
    int lost = 0;
    int left = 0; ///< Games left unfinished.

    int total() const { return won + lost + left; }

    friend bool operator==(const Score&, const Score&) = default;
};

/// Whatever their case or spacing.
bool sameName(const QString& one, const QString& other);

/// How the player has done so far, for the start page, the dialogs and the end of a game.
class Standings {
public:
    Standings() = default;
    /// `games` is what History::counted() returns.
    explicit Standings(std::vector<GameSummary> games, std::vector<GameSummary> uncounted = {})
        : games_(std::move(games)), uncounted_(std::move(uncounted))
    {
    }

    /// Those that count, the latest first.
    const std::vector<GameSummary>& games() const { return games_; }
    /// The rest, such as scenarios and the games from before a reset. They count in nothing below.
    const std::vector<GameSummary>& uncounted() const { return uncounted_; }

    /// As things stood before this game, whether or not it has reached the history yet.
    Standings before(const GameSummary& game) const;
    /// The same, with this game as the latest.
    Standings after(const GameSummary& game) const;

    /// Against a level, under any rules. Of a pair, `won` counts the wins of the name that is given first.
    Score score(GameKind kind, const Opponent& opponent) const;
    /// True after an unassisted win against this level.
    bool hasBeaten(const Opponent& level) const;
    /// The length of the shortest win against the computer, with no assistance.
    std::optional<int> personalBest(const Ruleset& rules) const;
    /// Wins in a row against the computer, up to the latest game of this kind.
    int streak(GameKind kind) const;
    /// The latest game and the rematches that led to it: those with its rules and its opponent, with no other
    /// game of its kind and no break of an hour in between. With a network friend, other games are passed
    /// over. It is told from the latest game's side.
    Score series() const;
    /// Each pair that has played this kind of game, the latest first, as they sat and were spelt then.
    std::vector<Pair> pairs(GameKind kind) const;
    /// Each friend who has been played at this kind of game over a network, the latest first.
    std::vector<Friend> friends(GameKind kind) const;

private:
    std::vector<GameSummary> games_;
    std::vector<GameSummary> uncounted_;
};

} // namespace gridfire::storage
