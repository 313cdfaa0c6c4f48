#pragma once

#include "storage/statistics/summary.h"

namespace gridfire::storage {

struct Score {
    int won = 0;
    int lost = 0;
    int left = 0; ///< Games left unfinished.

    int total() const { return won + lost + left; }

    friend bool operator==(const Score&, const Score&) = default;
};

/// Whatever their case or spacing.
bool sameName(const QString& one, const QString& other);
/// The same two names, in either order.
bool samePeople(const Pair& one, const Pair& other);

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
    /// Whether no game of that kind counts yet.
    bool newTo(GameKind kind) const;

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
