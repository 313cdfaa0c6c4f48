#pragma once

#include "battleship/ai/layouts/layout_problem.h"
#include "common/random.h"

#include <stop_token>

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

/// For a board too crowded to draw layouts by luck: as many as a work budget allows, each from a search of
/// its own. They favour no side or direction, but are only roughly uniform.
std::vector<Layout> searchForLayouts(const LayoutProblem& problem, Random& random,
                                     const std::stop_token& stop);

} // namespace gridfire::battleship
