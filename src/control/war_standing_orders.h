#pragma once

// Standing orders save clicks and are no part of the rules: each is carried out as ordinary marches, planned
// from the person's own observation.

#include "war/observation.h"

#include <map>
#include <optional>

namespace gridfire::control {

/// Where each unit is bound.
using StandingOrders = std::map<war::UnitId, Cell>;

/// Drops the orders of units that are gone, have arrived, or know of no way.
void dropFinishedOrders(StandingOrders& orders, const war::Observation& view);

/// Drops the orders of units that have a target, or that an enemy in sight could attack.
void dropOrdersInContact(StandingOrders& orders, const war::Observation& view);

/// Drops the orders of units that have been held up for the whole turn, so that none waits for ever.
void dropStalledOrders(StandingOrders& orders, const war::Observation& view);

/// The march of the unit that has least far to go, so that a column moves off from its head.
std::optional<war::March> nextStandingMarch(const StandingOrders& orders, const war::Observation& view);

} // namespace gridfire::control
