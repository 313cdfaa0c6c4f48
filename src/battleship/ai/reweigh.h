#pragma once

#include "battleship/ai/belief.h"

#include <span>

namespace gridfire::battleship {

struct Reweighed {
    std::vector<double> chances; ///< For the berths of the belief, in its order.
    double meanWeight = 1;       ///< Of the layouts that the belief is over.
};

/// Estimates what `belief` would be if each layout counted by the product of its berths' `weights`, which are
/// positive. Counting again would be exact, but takes a thousand times as long.
///
/// Each chance is multiplied by its weight. Then the chances are scaled in turn until each hit is covered
/// once and each length has its number of ships (iterative proportional fitting). That is exact for ships
/// that do not get in each other's way.
Reweighed reweigh(const LayoutProblem& problem, const Belief& belief, std::span<const double> weights);

} // namespace gridfire::battleship
