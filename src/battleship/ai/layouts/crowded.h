#pragma once

#include "battleship/ai/layouts/layout_problem.h"
#include "common/random.h"

#include <stop_token>

namespace gridfire::battleship {

/// For a board too crowded to draw layouts by luck: as many as a work budget allows, each from a search of
/// its own. They favour no side or direction, but are only roughly uniform.
std::vector<Layout> searchForLayouts(const LayoutProblem& problem, Random& random,
                                     const std::stop_token& stop);

} // namespace gridfire::battleship
