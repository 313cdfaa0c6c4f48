#pragma once

#include "puzzle/ai/counter.h"
#include "puzzle/ai/step.h"

// Solves as a person does, always by the simplest rule that applies. Everything here expects a puzzle with
// one solution, and that solution, which only spares it suppositions that cannot fail: no step rests on it.
// Gridfire's own puzzles take milliseconds, the hardest from elsewhere seconds.

namespace gridfire::puzzle {

struct Explanation {
    Grade grade = Grade::Easy;
    std::vector<Step> steps; ///< From the given cells until none is unknown.
};

/// Nothing once the budget is exhausted, or if it would need suppositions more than two deep.
std::optional<Explanation> explain(const Puzzle& puzzle, const Solution& solution, Budget budget = Budget());

/// The grade alone. It needs no supposition to be followed, and so is quick for any puzzle.
Grade gradeOf(const Puzzle& puzzle);

/// The marks that differ from the solution, row by row. Takes no time.
std::vector<Cell> wrongMarks(const Marks& marks, const Solution& solution);

/// The simplest step from marks of which none is wrong, and some are still unknown.
std::optional<Step> nextStep(const Puzzle& puzzle, const Solution& solution, const Marks& marks,
                             Budget budget = Budget());

} // namespace gridfire::puzzle
