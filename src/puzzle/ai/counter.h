#pragma once

#include "common/result.h"
#include "puzzle/ai/budget.h"
#include "puzzle/rules/puzzle.h"

namespace gridfire::puzzle {

/// A whole fleet: the longest ships first, then row by row.
using Solution = std::vector<Ship>;

/// No solution, the only one, or two of several. A usual puzzle takes under a millisecond, but one from
/// elsewhere may use the whole budget, a few seconds: keep it off the window's thread.
Result<std::vector<Solution>, Refusal> solve(const Puzzle& puzzle, Budget budget = Budget());

} // namespace gridfire::puzzle
