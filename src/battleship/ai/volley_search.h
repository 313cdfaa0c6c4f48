#pragma once

#include "battleship/ai/belief.h"
#include "common/random.h"

namespace gridfire::battleship {

/// The bits of a volley chosen as a whole: `size` of them, or all that could hold a ship. It weighs finishing
/// the wounded ships against searching for the others, and both against winning outright.
std::vector<int> planVolley(const LayoutProblem& problem, const Belief& belief, int size, Random& random);

} // namespace gridfire::battleship
