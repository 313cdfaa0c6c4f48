#pragma once

#include "battleship/ai/belief.h"

namespace gridfire::battleship {

/// Rates the few likeliest cells of a narrow board, in shots saved, by playing out the Hunt that would
/// follow. The likeliest cell now often leaves gaps that take many shots to close later.
std::vector<Rating> rateByLookahead(const LayoutProblem& problem, const Belief& belief);

/// The cells of the best plan that it finds for that Hunt.
NarrowBits plannedShots(const LayoutProblem& problem, const Belief& belief);

} // namespace gridfire::battleship
