#include "war/play/formation.h"

#include <algorithm>
#include <tuple>

namespace gridfire::control {
namespace {

war::CellSet roomFor(const war::CellSet& units, const war::Observation& view,
                     const war::StandingOrders& orders)
{
    war::CellSet room = view.chart.known.passable() - view.standingEnemyBase();
    for (const war::Unit& unit : view.units) {
        const auto order = orders.find(unit.id);
        if (!units.contains(unit.cell))
            room.erase(order != orders.end() ? order->second.to : unit.cell);
    }
    return room;
}

} // namespace

war::StandingOrders formUp(const war::Observation& view, const war::StandingOrders& others,
                           const war::CellSet& units, war::StandingOrder goal)
{
    const war::CellSet spot = war::CellSet::of(goal.to);
    const war::CellSet aim = spot.intersects(view.chart.known.impassable()) ? spot.surrounded() : spot;
    const war::PerCell<int> toGoal = war::stepsTo(aim, view.chart.known);
    const war::PerCell<int> toUnits = war::stepsTo(units, view.chart.known);
    std::vector<war::Unit> column = view.units;
    std::erase_if(column, [&](const war::Unit& unit) { return !units.contains(unit.cell); });
    std::ranges::sort(column, {}, [&](const war::Unit& unit) {
        return std::tuple(war::isGun(unit.type), toGoal[unit.cell], unit.id);
    });

    std::vector<Cell> places;
    for (const Cell cell : roomFor(units, view, others))
        places.push_back(cell);
    std::ranges::stable_sort(places, {}, [&](Cell cell) { return std::pair(toGoal[cell], toUnits[cell]); });
    const bool assault = goal.kind == war::OrderKind::Advance && view.isEnemyBase(goal.to);
    if (assault)
        places.clear();
    places.resize(column.size(), goal.to);
    std::ranges::stable_sort(places, std::greater(), [&](Cell cell) { return toUnits[cell]; });

    war::StandingOrders orders;
    for (std::size_t index = 0; index < column.size(); ++index)
        orders[column[index].id] = {places[index], goal.kind, true};
    return orders;
}

void steerClearOfMountains(war::StandingOrders& orders, const war::Observation& view)
{
    for (const war::Unit& unit : view.units) {
        const auto order = orders.find(unit.id);
        if (order != orders.end() && order->second.loose &&
            view.chart.known.impassable().contains(order->second.to))
            order->second = formUp(view, orders, {unit.cell}, order->second).at(unit.id);
    }
}

} // namespace gridfire::control
