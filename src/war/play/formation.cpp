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

war::CellSet groundPastStandingFriends(const war::StandingOrders& orders, const war::Observation& view)
{
    const auto blocks = [&](const war::Unit& unit) {
        return !orders.contains(unit.id) && !view.rules.passFriends;
    };
    return view.chart.known.passable() - cellsOf(view.units, blocks);
}

/// The free cell nearest to `lost` that the unit can get to.
Cell placeInsteadOf(Cell lost, const war::Unit& unit, const war::StandingOrders& orders,
                    const war::Observation& view)
{
    const war::CellSet room =
        war::flood(unit.cell, groundPastStandingFriends(orders, view)) & roomFor({unit.cell}, view, orders);
    const war::PerCell<int> steps = war::stepsTo({unit.cell}, view.chart.known);
    return room.empty() ? unit.cell : war::bestCell(room, [&](Cell cell) {
        return std::pair(-manhattanDistance(cell, lost), -steps[cell]);
    });
}

/// The cell that the unit has to step on next, if it has no choice.
std::optional<Cell> onlyStepOf(const war::Unit& unit, Cell to, const war::Observation& view)
{
    const war::PerCell<int> steps = war::stepsTo({to}, view.chart.known);
    const war::CellSet nearer = cellsWhere(war::CellSet{unit.cell}.grown(),
                                           [&](Cell cell) { return steps[cell] < steps[unit.cell]; });
    return nearer.size() == 1 ? std::optional(nearer.front()) : std::nullopt;
}

/// The order of a unit that `unit` has met head on.
war::StandingOrder* orderFacing(const war::Unit& unit, war::StandingOrders& orders,
                                const war::Observation& view)
{
    const std::optional<Cell> next = onlyStepOf(unit, orders.at(unit.id).to, view);
    const war::Unit* other = next ? view.unitAt(*next) : nullptr;
    if (other == nullptr || !orders.contains(other->id))
        return nullptr;
    war::StandingOrder& order = orders.at(other->id);
    return order.loose && onlyStepOf(*other, order.to, view) == unit.cell ? &order : nullptr;
}

/// The order of a unit that `arrived` would shut out, or send a long way round, by staying where it is.
war::StandingOrder* orderBarredBy(const war::Unit& arrived, war::StandingOrders& orders,
                                  const war::Observation& view)
{
    constexpr int kLongestDetour = 2; // Beyond it, a route waits for the friend to move.
    const war::CellSet open = groundPastStandingFriends(orders, view);
    for (const war::Unit& unit : view.units) {
        const auto order = orders.find(unit.id);
        if (order == orders.end() || !order->second.loose || order->second.to == arrived.cell)
            continue;
        const war::CellSet place{order->second.to};
        const int direct = war::stepsTo(place, view.chart.known)[unit.cell];
        const auto isBarredOn = [&](const war::CellSet& ground) {
            return war::stepsTo(place, ground - war::CellSet{arrived.cell})[unit.cell] >
                   std::max(war::stepsTo(place, ground)[unit.cell], direct + kLongestDetour);
        };
        // A way round through unexplored ground may not exist.
        if (isBarredOn(open) || isBarredOn(open & (view.chart.explored | place)))
            return &order->second;
    }
    return nullptr;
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

    std::vector<Cell> places = roomFor(units, view, others).list();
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

void keepFormation(war::StandingOrders& orders, const war::Observation& view)
{
    std::vector<war::Unit> members = view.units;
    std::erase_if(members, [&](const war::Unit& unit) {
        return !orders.contains(unit.id) || !orders.at(unit.id).loose;
    });
    for (const war::Unit& unit : members) {
        if (Cell& to = orders.at(unit.id).to;
            !war::flood(unit.cell, view.chart.known.passable()).contains(to))
            to = placeInsteadOf(to, unit, orders, view);
    }
    if (view.rules.passFriends)
        return;
    for (const war::Unit& unit : members) {
        if (war::StandingOrder* facing = orderFacing(unit, orders, view))
            std::swap(facing->to, orders.at(unit.id).to);
    }
    for (const war::Unit& unit : members) {
        Cell& to = orders.at(unit.id).to;
        if (war::StandingOrder* barred = to == unit.cell ? orderBarredBy(unit, orders, view) : nullptr)
            std::swap(barred->to, to);
    }
}

} // namespace gridfire::control
