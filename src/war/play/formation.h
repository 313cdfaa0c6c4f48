#pragma once

#include "war/rules/observation.h"
#include "war/rules/standing_order.h"

namespace gridfire::control {

/// An order for each unit on `units`, to a cell of its own as near the goal as there is room, clear of the
/// friends that stand or are bound there. The leaders go furthest, and guns stay at the back. An advance on
/// the enemy base is the same for all.
war::StandingOrders formUp(const war::Observation& view, const war::StandingOrders& others,
                           const war::CellSet& units, war::StandingOrder goal);

/// Gives a new cell to each unit whose place in a formation has turned out to be a mountain.
void steerClearOfMountains(war::StandingOrders& orders, const war::Observation& view);

} // namespace gridfire::control
