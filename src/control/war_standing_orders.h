#pragma once

// Standing orders save clicks and are no part of the rules: each is carried out as ordinary marches, planned
// from the person's own observation.

#include "war/paths.h"

#include <map>
#include <optional>
#include <vector>

namespace gridfire::control {

/// Where each unit is bound.
using StandingOrders = std::map<war::UnitId, Cell>;

enum class OrderEnd { Arrived, DestinationTaken, NoWay, HeldUp, EnemyNear };

/// A standing order that has ended by itself.
struct EndedOrder {
    Cell unit;
    OrderEnd why = OrderEnd::Arrived;
    bool operator==(const EndedOrder&) const = default;
};
using EndedOrders = std::vector<EndedOrder>;

/// The way that the unit's order takes it. It waits for friends that are on the march, and goes round the
/// others. Nothing if it has no order, or no step to take.
std::optional<war::Route> standingRoute(const StandingOrders& orders, const war::Observation& view,
                                        const war::Unit& unit);

/// The march of the unit that has least far to go, so that a column moves off from its head.
std::optional<war::March> nextStandingMarch(const StandingOrders& orders, const war::Observation& view);

/// Drops the orders of units that are gone, have arrived, or know of no way.
EndedOrders dropFinishedOrders(StandingOrders& orders, const war::Observation& view);

/// Drops the orders of units that have a target, or that an enemy in sight could attack.
EndedOrders dropOrdersInContact(StandingOrders& orders, const war::Observation& view);

/// Drops the orders of units that have been held up for the whole turn with no sign of the way clearing, so
/// that none waits for ever.
EndedOrders dropStalledOrders(StandingOrders& orders, const war::Observation& view);

} // namespace gridfire::control
