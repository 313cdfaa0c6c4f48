#include "war/play/standing_orders.h"

#include "war/rules/combat.h"

namespace gridfire::war {
namespace {

bool onTheMarch(const StandingOrders& orders, const Unit& unit)
{
    return unit.stepsTaken > 0 || orders.contains(unit.id);
}

/// The route as it will be once the marching friends have gone by, cut to the steps that are open now.
std::optional<Route> routeBehindFriends(const StandingOrders& orders, const Observation& view,
                                        const Unit& unit, Cell to)
{
    Observation cleared = view;
    std::erase_if(cleared.units,
                  [&](const Unit& other) { return other.id != unit.id && onTheMarch(orders, other); });
    const std::optional<Route> later = planRoute(cleared, unit.cell, to, cellsOf(cleared.units));
    if (!later)
        return std::nullopt;
    Route route{later->path};
    const CellSet reachable = reachableCells(view, unit.cell);
    for (int steps = 1; steps <= later->stepsThisTurn; ++steps) {
        if (const Cell cell = route.path[steps - 1]; reachable.contains(cell)) {
            route.stepsThisTurn = steps;
            route.march = March{unit.cell, cell};
        }
    }
    return route;
}

std::optional<Route> marchingRoute(const StandingOrders& orders, const Observation& view, const Unit& unit,
                                   Cell to)
{
    const CellSet standing =
        cellsOf(view.units, [&orders](const Unit& other) { return !onTheMarch(orders, other); });
    std::optional<Route> route = planRoute(view, unit.cell, to, standing);
    const bool gains =
        route && route->march && manhattanDistance(route->march->to, to) < manhattanDistance(unit.cell, to);
    return gains ? route : routeBehindFriends(orders, view, unit, to);
}

/// The nearest enemy in sight. There must be one.
const Sighting& nearestEnemy(const Observation& view, Cell from)
{
    return *std::ranges::min_element(
        view.enemies, {}, [from](const Sighting& enemy) { return manhattanDistance(enemy.cell, from); });
}

std::optional<Route> advancingRoute(const StandingOrders& orders, const Observation& view, const Unit& unit,
                                    Cell to)
{
    const CellSet positions = firingPositions(view, unit.type, cellsOf(view.enemies));
    const bool besieging = view.isEnemyBase(to) && firingPositions(view, unit.type, {to}).contains(unit.cell);
    if (besieging || positions.contains(unit.cell))
        return std::nullopt;
    if (const CellSet stands = positions & reachableCells(view, unit.cell); !stands.empty()) {
        // A gun keeps its distance, and the rest close with the weakest.
        return planRoute(view, unit.cell, bestCell(stands, [&](Cell cell) {
                             const Sighting& enemy = nearestEnemy(view, cell);
                             return std::tuple(manhattanDistance(cell, enemy.cell), -enemy.hp,
                                               -manhattanDistance(cell, to));
                         }));
    }
    std::optional<Route> route = marchingRoute(orders, view, unit, to);
    return route || view.enemies.empty()
               ? route
               : marchingRoute(orders, view, unit, nearestEnemy(view, unit.cell).cell);
}

/// Drops each order for which `whyEnd` gives a reason, and those of units that are gone.
EndedOrders dropOrders(StandingOrders& orders, const Observation& view, const auto& whyEnd)
{
    StandingOrders left;
    EndedOrders ended;
    for (const Unit& unit : view.units) {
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

CellSet roomFor(const CellSet& units, const Observation& view, const StandingOrders& orders)
{
    CellSet room = view.chart.known.passable() - view.standingEnemyBase();
    for (const Unit& unit : view.units) {
        const auto order = orders.find(unit.id);
        if (!units.contains(unit.cell))
            room.erase(order != orders.end() ? order->second.to : unit.cell);
    }
    return room;
}

CellSet groundPastStandingFriends(const StandingOrders& orders, const Observation& view)
{
    const auto stands = [&](const Unit& unit) { return !orders.contains(unit.id); };
    return view.chart.known.passable() - (view.rules.passFriends ? CellSet() : cellsOf(view.units, stands));
}

/// The free cell nearest to `lost` that the unit can get to.
Cell placeInsteadOf(Cell lost, const Unit& unit, const StandingOrders& orders, const Observation& view)
{
    const CellSet room =
        flood(unit.cell, groundPastStandingFriends(orders, view)) & roomFor({unit.cell}, view, orders);
    const PerCell<int> steps = stepsTo({unit.cell}, view.chart.known);
    return room.empty() ? unit.cell : bestCell(room, [&](Cell cell) {
        return std::pair(-manhattanDistance(cell, lost), -steps[cell]);
    });
}

/// The cell that the unit has to step on next, if it has no choice.
std::optional<Cell> onlyStepOf(const Unit& unit, Cell to, const Observation& view)
{
    const PerCell<int> steps = stepsTo({to}, view.chart.known);
    const CellSet nearer =
        cellsWhere(CellSet{unit.cell}.grown(), [&](Cell cell) { return steps[cell] < steps[unit.cell]; });
    return nearer.size() == 1 ? std::optional(nearer.front()) : std::nullopt;
}

/// The order of a unit that `unit` has met head on.
StandingOrder* orderFacing(const Unit& unit, StandingOrders& orders, const Observation& view)
{
    const std::optional<Cell> next = onlyStepOf(unit, orders.at(unit.id).to, view);
    const Unit* other = next ? view.unitAt(*next) : nullptr;
    if (other == nullptr || !orders.contains(other->id))
        return nullptr;
    StandingOrder& order = orders.at(other->id);
    return order.loose && onlyStepOf(*other, order.to, view) == unit.cell ? &order : nullptr;
}

/// The order of a unit that `arrived` would shut out, or send a long way round, by staying where it is.
StandingOrder* orderBarredBy(const Unit& arrived, StandingOrders& orders, const Observation& view)
{
    constexpr int kLongestDetour = 2; // Beyond it, a route waits for the friend to move.
    const CellSet open = groundPastStandingFriends(orders, view);
    for (const Unit& unit : view.units) {
        const auto order = orders.find(unit.id);
        if (order == orders.end() || !order->second.loose || order->second.to == arrived.cell)
            continue;
        const CellSet place{order->second.to};
        const int direct = stepsTo(place, view.chart.known)[unit.cell];
        const auto isBarredOn = [&](const CellSet& ground) {
            return stepsTo(place, ground - CellSet{arrived.cell})[unit.cell] >
                   std::max(stepsTo(place, ground)[unit.cell], direct + kLongestDetour);
        };
        // A way round through unexplored ground may not exist.
        if (isBarredOn(open) || isBarredOn(open & (view.chart.explored | place)))
            return &order->second;
    }
    return nullptr;
}

} // namespace

std::optional<Route> standingRoute(const StandingOrders& orders, const Observation& view, const Unit& unit)
{
    if (!orders.contains(unit.id))
        return std::nullopt;
    const StandingOrder& order = orders.at(unit.id);
    return order.kind == OrderKind::Advance ? advancingRoute(orders, view, unit, order.to)
                                            : marchingRoute(orders, view, unit, order.to);
}

std::optional<March> nextStandingMarch(const StandingOrders& orders, const Observation& view)
{
    std::optional<Route> shortest;
    for (const Unit& unit : view.units) {
        if (reachableCells(view, unit.cell).empty())
            continue;
        auto route = standingRoute(orders, view, unit);
        if (route && route->march && (!shortest || route->path.size() < shortest->path.size()))
            shortest = std::move(route);
    }
    return shortest ? shortest->march : std::nullopt;
}

CellSet advancingUnits(const StandingOrders& orders, const Observation& view)
{
    return cellsOf(view.units, [&orders](const Unit& unit) {
        return orders.contains(unit.id) && orders.at(unit.id).kind == OrderKind::Advance;
    });
}

EndedOrders dropFinishedOrders(StandingOrders& orders, const Observation& view)
{
    return dropOrders(orders, view, [&](const Unit& unit, StandingOrder order) -> std::optional<OrderEnd> {
        const Cell to = order.to;
        const bool fightAhead =
            view.isEnemyBase(to) || (unit.cell != to && !view.enemies.empty() && view.unitAt(to) == nullptr);
        if (order.kind == OrderKind::Advance && fightAhead)
            return std::nullopt;
        const Unit* holder = view.unitAt(to);
        const bool beside = manhattanDistance(unit.cell, to) == 1;
        if (unit.cell == to || (beside && view.isEnemyBase(to)))
            return OrderEnd::Arrived;
        const bool beingLeft =
            holder != nullptr && orders.contains(holder->id) && orders.at(holder->id).to != to;
        if (beingLeft || planRoute(view, unit.cell, to))
            return std::nullopt;
        return beside && view.occupied().contains(to) ? OrderEnd::DestinationTaken : OrderEnd::NoWay;
    });
}

EndedOrders dropOrdersInContact(StandingOrders& orders, const Observation& view)
{
    const CellSet threatened = threatenedCells(view);
    return dropOrders(orders, view, [&](const Unit& unit, StandingOrder order) {
        const bool contact = threatened.contains(unit.cell) || !targetsOf(view, unit.cell).empty();
        return contact && order.kind == OrderKind::March ? std::optional(OrderEnd::EnemyNear) : std::nullopt;
    });
}

EndedOrders dropStalledOrders(StandingOrders& orders, const Observation& view)
{
    const bool armyMoved =
        std::ranges::any_of(view.units, [](const Unit& unit) { return unit.stepsTaken > 0; });
    return dropOrders(orders, view, [&](const Unit& unit, StandingOrder order) {
        const bool queuing =
            armyMoved && std::ranges::any_of(view.units, [&](const Unit& other) {
                return manhattanDistance(other.cell, unit.cell) == 1 && onTheMarch(orders, other);
            });
        return unit.stepsTaken == 0 && !queuing && order.kind == OrderKind::March
                   ? std::optional(OrderEnd::HeldUp)
                   : std::nullopt;
    });
}

StandingOrders formUp(const Observation& view, const StandingOrders& others, const CellSet& units,
                      StandingOrder goal)
{
    const CellSet spot = CellSet::of(goal.to);
    const CellSet aim = spot.intersects(view.chart.known.impassable()) ? spot.surrounded() : spot;
    const PerCell<int> toGoal = stepsTo(aim, view.chart.known);
    const PerCell<int> toUnits = stepsTo(units, view.chart.known);
    auto column = filtered(view.units, [&](const Unit& unit) { return units.contains(unit.cell); });
    std::ranges::sort(column, {}, [&](const Unit& unit) {
        return std::tuple(isGun(unit.type), toGoal[unit.cell], unit.id);
    });

    std::vector<Cell> places = roomFor(units, view, others).list();
    std::ranges::stable_sort(places, {}, [&](Cell cell) { return std::pair(toGoal[cell], toUnits[cell]); });
    if (goal.kind == OrderKind::Advance && view.isEnemyBase(goal.to))
        places.clear();
    places.resize(column.size(), goal.to);
    std::ranges::stable_sort(places, std::greater(), [&](Cell cell) { return toUnits[cell]; });

    StandingOrders orders;
    for (std::size_t index = 0; index < column.size(); ++index)
        orders[column[index].id] = {places[index], goal.kind, true};
    return orders;
}

void keepFormation(StandingOrders& orders, const Observation& view)
{
    const auto members = filtered(
        view.units, [&](const Unit& unit) { return orders.contains(unit.id) && orders.at(unit.id).loose; });
    for (const Unit& unit : members) {
        if (Cell& to = orders.at(unit.id).to; !flood(unit.cell, view.chart.known.passable()).contains(to))
            to = placeInsteadOf(to, unit, orders, view);
    }
    if (view.rules.passFriends)
        return;
    for (const Unit& unit : members) {
        if (StandingOrder* facing = orderFacing(unit, orders, view))
            std::swap(facing->to, orders.at(unit.id).to);
    }
    for (const Unit& unit : members) {
        Cell& to = orders.at(unit.id).to;
        if (StandingOrder* barred = to == unit.cell ? orderBarredBy(unit, orders, view) : nullptr)
            std::swap(barred->to, to);
    }
}

} // namespace gridfire::war
