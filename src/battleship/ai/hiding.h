#pragma once

#include "battleship/ai/board_problem.h"
#include "common/random.h"

#include <optional>

namespace gridfire::battleship {

/// A layout that is slow to find, from a mix too wide to learn, and away from the cells with most `danger`.
/// Nothing if the board is too crowded to be choosy.
std::optional<Layout> hideFleet(const LayoutProblem& problem, const BitWeights& danger, Random& random);

} // namespace gridfire::battleship
