#include "war/play/standing_orders.h"

#include "war/rules/combat.h"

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
