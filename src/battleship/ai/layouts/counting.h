#pragma once

#include "battleship/ai/layouts/layout_problem.h"

#include <optional>
#include <stop_token>

// Three ways to tally the layouts of a problem. OddsCache tries them in this order.
namespace gridfire::battleship {

/// Counts layouts exactly by trying each berth for the ships over the hits, then for the longest
/// ships, until three are left for OverlapCounter. Suits a few long ships.
///
/// Nothing unless the ships may touch and the board is narrow; nothing, too, if the work would pass
/// a fixed budget, or if stopped.
std::optional<Tally> countShipByShip(const LayoutProblem& problem, const std::stop_token& stop = {});

/// Counts layouts exactly by sweeping the board cell by cell (see SweepGraph). Suits many short
/// ships, and any board that is mostly known.
///
/// Nothing if the work would pass a fixed budget, if the total is 2^53 or more, or if stopped.
std::optional<Tally> countBySweep(const LayoutProblem& problem, const std::stop_token& stop = {});

/// Tallies a sample of the layouts, for problems too large to count. The seed is fixed, so a problem always
/// gets the same tally. Its total is the number of independent layouts that the sample is worth: 0 if none
/// was found. Nothing if stopped.
std::optional<Tally> sampleLayouts(const LayoutProblem& problem, const std::stop_token& stop = {});

} // namespace gridfire::battleship
