#pragma once

#include "war/ai/player.h"

#include <chrono>

namespace gridfire::war {

inline constexpr int kArenaRoundCap = 200;

/// How a game between two computer players is run.
struct Terms {
    int roundCap = kArenaRoundCap;
    bool resign = false;                     ///< Whether a level's offer to surrender is taken.
    PerSeat<std::optional<UnitType>> denied; ///< A type that the player never buys.
    /// Told after each turn how long the player took to think, over all its batches of orders.
    std::function<void(Seat seat, std::chrono::nanoseconds thinking)> onTurn;
};

struct SelfPlay {
    Game game; ///< With no outcome(), it is a draw.
    int rounds = 0;
    int refusedOrders = 0; ///< 0 unless a player is faulty.
    PerSeat<bool> offeredToSurrender;
};

/// Plays one whole game between two computer players. The seed decides weather, events and the
/// players' own luck. Safe to call from several threads.
SelfPlay selfPlay(const Setup& setup, PerSeat<Player> players, Seed seed, const Terms& terms = {});

/// A game between two generals, to see how a map plays.
struct Trial {
    std::optional<Seat> winner;
    int rounds = 0;
    std::vector<Cell> attacked; ///< The target of each attack.
};

Trial playTrial(const Setup& setup, Seed seed);

struct Fairness {
    PerSeat<int> wins;
    int draws = 0;
    std::vector<int> rounds; ///< Of each game, the shortest first.
    PerCell<int> attacks;

    void add(const Trial& trial);
    int games() const { return static_cast<int>(rounds.size()); }
    int medianRounds() const { return rounds[rounds.size() / 2]; }
    /// The side that has won more than 65% of the games that were decided.
    std::optional<Seat> favoured() const;
};

} // namespace gridfire::war
