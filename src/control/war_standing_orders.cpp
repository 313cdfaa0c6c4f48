#include "control/war_standing_orders.h"

#include "war/combat.h"
#include "war/paths.h"

namespace gridfire::control {
namespace {

std::optional<war::Route> routeOf(const war::Unit& unit, const StandingOrders& orders,
                                  const war::Observation& view)
{
    const auto order = orders.find(unit.id);
    return order == orders.end() ? std::nullopt : war::planRoute(view, unit.cell, order->second);
}

} // namespace

void dropFinishedOrders(StandingOrders& orders, const war::Observation& view)
{
    StandingOrders left;
    for (const war::Unit& unit : view.units) {
        if (routeOf(unit, orders, view))
            left[unit.id] = orders[unit.id];
    }
    orders = std::move(left);
}

void dropOrdersInContact(StandingOrders& orders, const war::Observation& view)
{
    const war::CellSet threatened = war::threatenedCells(view);
    for (const war::Unit& unit : view.units) {
        if (threatened.contains(unit.cell) || !war::targetsOf(view, unit.cell).empty())
            orders.erase(unit.id);
    }
}

void dropStalledOrders(StandingOrders& orders, const war::Observation& view)
{
    for (const war::Unit& unit : view.units) {
        if (unit.stepsTaken == 0)
            orders.erase(unit.id);
    }
}

std::optional<war::March> nextStandingMarch(const StandingOrders& orders, const war::Observation& view)
{
    std::optional<war::Route> shortest;
    for (const war::Unit& unit : view.units) {
        auto route = routeOf(unit, orders, view);
        if (route && route->march && (!shortest || route->path.size() < shortest->path.size()))
            shortest = std::move(route);
    }
    return shortest ? shortest->march : std::nullopt;
}

} // namespace gridfire::control
