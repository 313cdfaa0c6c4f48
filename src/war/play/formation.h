#pragma once

#include "war/rules/observation.h"
#include "war/rules/standing_order.h"

namespace gridfire::control {

/// An order for each unit on `units`, to a cell of its own as near the goal as there is room, clear of the
/// friends that stand or are bound there. The leaders go furthest, and guns stay at the back. An advance on
/// the enemy base is the same for all.
war::StandingOrders formUp(const war::Observation& view, const war::StandingOrders& others,
                           const war::CellSet& units, war::StandingOrder goal);

/// Gives a new place to each unit whose own has turned out to be out of all reach. So that a group files
/// through a pass, two units exchange places if they meet head on, or if one would bar the way of the other
/// by stopping.
void keepFormation(war::StandingOrders& orders, const war::Observation& view);

} // namespace gridfire::control
