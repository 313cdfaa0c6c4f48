#pragma once

#include "puzzle/ai/budget.h"
#include "puzzle/rules/puzzle.h"

namespace gridfire::puzzle {

/// A whole fleet: the longest ships first, then row by row.
using Solution = std::vector<Ship>;

/// No solution, the only one, or two of several; nothing once the budget is exhausted. A usual puzzle takes
/// under a millisecond, but one from elsewhere may take a few seconds: keep it off the window's thread.
std::optional<std::vector<Solution>> solve(const Puzzle& puzzle, Budget budget = Budget());

} // namespace gridfire::puzzle
