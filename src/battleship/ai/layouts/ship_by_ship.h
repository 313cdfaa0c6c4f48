#pragma once

#include "battleship/ai/layouts/layout_problem.h"

#include <optional>
#include <stop_token>

namespace gridfire::battleship {

/// Counts layouts exactly by trying each berth for the ships over the hits, then for the longest
/// ships, until three are left for OverlapCounter. Suits a few long ships.
///
/// Nothing unless the ships may touch and the board is narrow; nothing, too, if the work would pass
/// a fixed budget, or if stopped.
std::optional<Tally> countShipByShip(const LayoutProblem& problem, const std::stop_token& stop = {});

} // namespace gridfire::battleship
