#pragma once

#include "battleship/ai/board_problem.h"

namespace gridfire::battleship {

using PerLength = std::array<double, kMaxShipLength + 1>;

struct BerthChance {
    Berth berth;
    double chance = 0;    ///< That some ship lies just there.
    bool wounded = false; ///< It covers a hit.
};

/// Where the admiral takes the ships afloat to be: the berths that are possible, with their chances.
using Belief = std::vector<BerthChance>;

/// The odds of a tally whose total is not 0.
Belief beliefFrom(const LayoutProblem& problem, const Tally& tally);

/// Shifts the chances towards the cells of the opponent's `liking`. Habits say where ships are, not how many:
/// chance only moves among the unhurt ships of one length, and among the wounded.
void tilt(Belief& belief, const BitWeights& liking);

/// For each bit, the chance that a ship of `belief` is on it.
std::vector<double> coverOf(const LayoutProblem& problem, const Belief& belief);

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

/// For ships that lie apart: rates each cell by the logarithm of what a shot tells over what it wastes.
///
/// While ships of length 1 are afloat, nearly all the open sea will have to be shot anyway, so a miss there
/// costs little. A miss beside a ship is a whole shot lost, since sinking the ship clears that cell for free.
std::vector<Rating> rateByInformationPerWaste(const LayoutProblem& problem, const Belief& belief);

} // namespace gridfire::battleship
