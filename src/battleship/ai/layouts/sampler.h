#pragma once

#include "battleship/ai/layouts/layout_problem.h"

#include <optional>
#include <stop_token>

namespace gridfire::battleship {

/// Tallies a sample of the layouts, for problems too large to count. The seed is fixed, so a problem always
/// gets the same tally. Its total is the number of independent layouts that the sample is worth: 0 if none
/// was found. Nothing if stopped.
std::optional<Tally> sampleLayouts(const LayoutProblem& problem, const std::stop_token& stop = {});

} // namespace gridfire::battleship
