#pragma once

#include "war/record/body.h"
#include "war/rules/paths.h"

namespace gridfire::war {

enum class OrderEnd { Arrived, DestinationTaken, NoWay, HeldUp, EnemyNear };

/// A standing order that has ended by itself.
struct EndedOrder {
    Cell unit;
    OrderEnd why = OrderEnd::Arrived;
    bool operator==(const EndedOrder&) const = default;
};
using EndedOrders = std::vector<EndedOrder>;

/// The way that the unit's order takes it. It waits for friends that are on the march, and goes round the
/// others; on an advance it turns aside for any enemy that it can hit. Nothing if it has no order, or no step
/// to take.
std::optional<Route> standingRoute(const StandingOrders& orders, const Observation& view, const Unit& unit);

/// The march of the unit that has least far to go, so that a column moves off from its head.
std::optional<March> nextStandingMarch(const StandingOrders& orders, const Observation& view);

/// The cells of the units that are on an advance.
CellSet advancingUnits(const StandingOrders& orders, const Observation& view);

/// Drops the orders of units that are gone, have arrived, or know of no way.
EndedOrders dropFinishedOrders(StandingOrders& orders, const Observation& view);

/// Drops the marches of units that have a target, or that an enemy in sight could attack.
EndedOrders dropOrdersInContact(StandingOrders& orders, const Observation& view);

/// Drops the marches of units that have been held up for the whole turn with no sign of the way clearing, so
/// that none waits for ever.
EndedOrders dropStalledOrders(StandingOrders& orders, const Observation& view);

/// An order for each unit on `units`, to a cell of its own as near the goal as there is room, clear of the
/// friends that stand or are bound there. The leaders go furthest, and guns stay at the back. An advance on
/// the enemy base is the same for all.
StandingOrders formUp(const Observation& view, const StandingOrders& others, const CellSet& units,
                      StandingOrder goal);

/// Gives a new place to each unit whose own has turned out to be out of all reach. So that a group files
/// through a pass, two units exchange places if they meet head on, or if one would bar the way of the other
/// by stopping.
void keepFormation(StandingOrders& orders, const Observation& view);

} // namespace gridfire::war
