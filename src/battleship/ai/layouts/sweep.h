#pragma once

#include "battleship/ai/layouts/layout_problem.h"

#include <optional>
#include <stop_token>

namespace gridfire::battleship {

/// Counts layouts exactly by sweeping the board cell by cell (see SweepGraph). Suits many short
/// ships, and any board that is mostly known.
///
/// Nothing if the work would pass a fixed budget, if the total is 2^53 or more, or if stopped.
std::optional<Tally> countBySweep(const LayoutProblem& problem, const std::stop_token& stop = {});

/// Grows with the work of a sweep. Turning a board the better way saves a third of it.
double sweepEffort(const LayoutProblem& problem);

} // namespace gridfire::battleship
