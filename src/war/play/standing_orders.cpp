#include "war/play/standing_orders.h"

#include "war/rules/combat.h"

#include <algorithm>
#include <tuple>

namespace gridfire::control {
namespace {

bool onTheMarch(const StandingOrders& orders, const war::Unit& unit)
{
    return unit.stepsTaken > 0 || orders.contains(unit.id);
}

/// The route as it will be once the marching friends have gone by, cut to the steps that are open now.
std::optional<war::Route> routeBehindFriends(const StandingOrders& orders, const war::Observation& view,
                                             const war::Unit& unit, Cell to)
{
    war::Observation cleared = view;
    std::erase_if(cleared.units,
                  [&](const war::Unit& other) { return other.id != unit.id && onTheMarch(orders, other); });
    const std::optional<war::Route> later =
        war::planRoute(cleared, unit.cell, to, war::cellsOf(cleared.units));
    if (!later)
        return std::nullopt;
    war::Route route{later->path, 0, std::nullopt};
    const war::CellSet reachable = war::reachableCells(view, unit.cell);
    for (int steps = 1; steps <= later->stepsThisTurn; ++steps) {
        if (const Cell cell = route.path[steps - 1]; reachable.contains(cell)) {
            route.stepsThisTurn = steps;
            route.march = war::March{unit.cell, cell};
        }
    }
    return route;
}

std::optional<war::Route> marchingRoute(const StandingOrders& orders, const war::Observation& view,
                                        const war::Unit& unit, Cell to)
{
    const war::CellSet standing =
        cellsOf(view.units, [&orders](const war::Unit& other) { return !onTheMarch(orders, other); });
    std::optional<war::Route> route = war::planRoute(view, unit.cell, to, standing);
    const bool gains =
        route && route->march && manhattanDistance(route->march->to, to) < manhattanDistance(unit.cell, to);
    return gains ? route : routeBehindFriends(orders, view, unit, to);
}

/// The nearest enemy in sight. There must be one.
const war::Sighting& nearestEnemy(const war::Observation& view, Cell from)
{
    return *std::ranges::min_element(
        view.enemies, {}, [from](const war::Sighting& enemy) { return manhattanDistance(enemy.cell, from); });
}

std::optional<war::Route> advancingRoute(const StandingOrders& orders, const war::Observation& view,
                                         const war::Unit& unit, Cell to)
{
    const war::CellSet positions = war::firingPositions(view, unit.type, war::cellsOf(view.enemies));
    const bool besieging =
        view.isEnemyBase(to) && war::firingPositions(view, unit.type, {to}).contains(unit.cell);
    if (besieging || positions.contains(unit.cell))
        return std::nullopt;
    if (const war::CellSet stands = positions & war::reachableCells(view, unit.cell); !stands.empty()) {
        // A gun keeps its distance, and the rest close with the weakest.
        return war::planRoute(view, unit.cell, war::bestCell(stands, [&](Cell cell) {
                                  const war::Sighting& enemy = nearestEnemy(view, cell);
                                  return std::tuple(manhattanDistance(cell, enemy.cell), -enemy.hp,
                                                    -manhattanDistance(cell, to));
                              }));
    }
    std::optional<war::Route> route = marchingRoute(orders, view, unit, to);
    return route || view.enemies.empty()
               ? route
               : marchingRoute(orders, view, unit, nearestEnemy(view, unit.cell).cell);
}

/// Drops each order for which `whyEnd` gives a reason, and those of units that are gone.
template <class Judge>
EndedOrders dropOrders(StandingOrders& orders, const war::Observation& view, Judge whyEnd)
{
    StandingOrders left;
    EndedOrders ended;
    for (const war::Unit& unit : view.units) {
        const auto order = orders.find(unit.id);
        if (order == orders.end())
            continue;
        if (const std::optional<OrderEnd> why = whyEnd(unit, order->second))
            ended.push_back({unit.cell, *why});
        else
            left.insert(*order);
    }
    orders = std::move(left);
    return ended;
}

} // namespace

std::optional<war::Route> standingRoute(const StandingOrders& orders, const war::Observation& view,
                                        const war::Unit& unit)
{
    const auto order = orders.find(unit.id);
    if (order == orders.end())
        return std::nullopt;
    const Cell to = order->second.to;
    return order->second.kind == war::OrderKind::Advance ? advancingRoute(orders, view, unit, to)
                                                         : marchingRoute(orders, view, unit, to);
}

std::optional<war::March> nextStandingMarch(const StandingOrders& orders, const war::Observation& view)
{
    std::optional<war::Route> shortest;
    for (const war::Unit& unit : view.units) {
        if (war::reachableCells(view, unit.cell).empty())
            continue;
        auto route = standingRoute(orders, view, unit);
        if (route && route->march && (!shortest || route->path.size() < shortest->path.size()))
            shortest = std::move(route);
    }
    return shortest ? shortest->march : std::nullopt;
}

war::CellSet advancingUnits(const StandingOrders& orders, const war::Observation& view)
{
    return cellsOf(view.units, [&orders](const war::Unit& unit) {
        return orders.contains(unit.id) && orders.at(unit.id).kind == war::OrderKind::Advance;
    });
}

EndedOrders dropFinishedOrders(StandingOrders& orders, const war::Observation& view)
{
    return dropOrders(
        orders, view, [&](const war::Unit& unit, war::StandingOrder order) -> std::optional<OrderEnd> {
            const Cell to = order.to;
            const bool fightAhead = view.isEnemyBase(to) ||
                                    (unit.cell != to && !view.enemies.empty() && view.unitAt(to) == nullptr);
            if (order.kind == war::OrderKind::Advance && fightAhead)
                return std::nullopt;
            const war::Unit* holder = view.unitAt(to);
            const bool beside = manhattanDistance(unit.cell, to) == 1;
            if (unit.cell == to || (beside && view.isEnemyBase(to)))
                return OrderEnd::Arrived;
            const bool beingLeft =
                holder != nullptr && orders.contains(holder->id) && orders.at(holder->id).to != to;
            if (beingLeft || war::planRoute(view, unit.cell, to))
                return std::nullopt;
            return beside && view.occupied().contains(to) ? OrderEnd::DestinationTaken : OrderEnd::NoWay;
        });
}

EndedOrders dropOrdersInContact(StandingOrders& orders, const war::Observation& view)
{
    const war::CellSet threatened = war::threatenedCells(view);
    return dropOrders(orders, view, [&](const war::Unit& unit, war::StandingOrder order) {
        const bool contact = threatened.contains(unit.cell) || !war::targetsOf(view, unit.cell).empty();
        return contact && order.kind == war::OrderKind::March ? std::optional(OrderEnd::EnemyNear)
                                                              : std::nullopt;
    });
}

EndedOrders dropStalledOrders(StandingOrders& orders, const war::Observation& view)
{
    const bool armyMoved =
        std::ranges::any_of(view.units, [](const war::Unit& unit) { return unit.stepsTaken > 0; });
    return dropOrders(orders, view, [&](const war::Unit& unit, war::StandingOrder order) {
        const bool queuing =
            armyMoved && std::ranges::any_of(view.units, [&](const war::Unit& other) {
                return manhattanDistance(other.cell, unit.cell) == 1 && onTheMarch(orders, other);
            });
        return unit.stepsTaken == 0 && !queuing && order.kind == war::OrderKind::March
                   ? std::optional(OrderEnd::HeldUp)
                   : std::nullopt;
    });
}

} // namespace gridfire::control
