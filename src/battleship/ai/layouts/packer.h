#pragma once

#include "battleship/ai/layouts/fit.h"
#include "battleship/ai/layouts/layout_problem.h"
#include "common/random.h"

namespace gridfire::battleship {

struct Packing {
    Fit fit = Fit::TooCrowded;
    Layout layout; ///< Set if it fits.
    int steps = 0; ///< The work that it took.
};

/// Searches for one layout, or for proof that there is none, for a few tens of milliseconds at most.
Packing pack(const LayoutProblem& problem, Random& random);

/// The same search with a fixed seed, so that a problem always gets the same verdict.
Packing pack(const LayoutProblem& problem);

} // namespace gridfire::battleship
