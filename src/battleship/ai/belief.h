#pragma once

#include "battleship/ai/board_problem.h"

#include <vector>

namespace gridfire::battleship {

struct BerthChance {
    Berth berth;
    double chance = 0;    ///< That some ship lies just there.
    bool wounded = false; ///< It covers a hit.
};

/// Where the admiral takes the ships afloat to be: the berths that are possible, with their chances.
using Belief = std::vector<BerthChance>;

/// The odds of a tally whose total is not 0, tilted towards the cells of the opponent's `liking`.
Belief beliefFrom(const LayoutProblem& problem, const Tally& tally, const BitWeights& liking);

/// A cell that could be shot at, and how good that would be: the higher the better.
struct Rating {
    int bit = 0;
    double value = 0;
};

/// The open cells that could hold a ship, rated by the chance that they do.
std::vector<Rating> rateByChance(const LayoutProblem& problem, const Belief& belief);

/// Shots rated this close to the best are as good, and choosing among them keeps the admiral unpredictable.
inline constexpr double kAsGood = 0.003;

/// Keeps the ratings that are within `margin` of the best.
void keepNearBest(std::vector<Rating>& ratings, double margin);

} // namespace gridfire::battleship
