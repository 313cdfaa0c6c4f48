#pragma once

#include "puzzle/ai/counter.h"
#include "puzzle/ai/step.h"

#include <span>

// Solves as a person does, always by the simplest rule that applies. Everything here expects a puzzle with
// one solution, and that solution, which only spares it suppositions that cannot fail: no step rests on it.
// Gridfire's own puzzles take milliseconds, the hardest from elsewhere seconds.

namespace gridfire::puzzle {

struct Explanation {
    Grade grade = Grade::Easy;
    std::vector<Step> steps; ///< From the given cells until none is unknown.
};

/// A puzzle that would need suppositions more than two deep is refused as TooMuchWork.
Result<Explanation, Refusal> explain(const Puzzle& puzzle, const Solution& solution,
                                     Budget budget = Budget());

/// The marks that differ from the solution, row by row. Takes no time.
std::vector<Cell> wrongMarks(const Marks& marks, const Solution& solution);

/// Has one of the two, or neither if no cell is unknown or wrong.
struct Hint {
    std::optional<Cell> wrongMark;
    std::optional<Step> step;
};

/// The first wrong mark, or else the simplest step from the player's marks. `order` lists cells as they were
/// marked, oldest first; a cell that is there twice counts where it is last, and one that is not comes after.
Result<Hint, Refusal> hintFor(const Puzzle& puzzle, const Solution& solution, const Marks& marks,
                              std::span<const Cell> order = {}, Budget budget = Budget());

} // namespace gridfire::puzzle
