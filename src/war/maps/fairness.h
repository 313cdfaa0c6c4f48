#pragma once

// How a map plays between two generals.

#include "common/random.h"
#include "war/rules/state.h"

namespace gridfire::war {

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
