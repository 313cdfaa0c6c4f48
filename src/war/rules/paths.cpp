#include "war/rules/paths.h"

#include "war/rules/orders.h"

#include <limits>
#include <queue>

namespace gridfire::war {
namespace {

// A route's costs.
constexpr int kStep = 3;
constexpr int kRoadStep = 2;
constexpr int kForestDelay = kStep;
constexpr int kFriendDelay = 3 * kStep;

/// A shortest path of at most `maxSteps` over `open` cells, or an empty one.
Path shortestPath(Cell from, Cell to, int maxSteps, CellSet open)
{
    std::vector<CellSet> within{CellSet::of(from)};
    while (!within.back().contains(to)) {
        if (std::ssize(within) > maxSteps)
            return {};
        within.push_back(within.back() | (within.back().grown() & open));
    }
    Path path(within.size() - 1, to);
    for (std::size_t step = path.size() - 1; step > 0; --step)
        path[step - 1] = (CellSet::of(path[step]).grown() & within[step]).front();
    return path;
}

struct RouteNode {
    int estimate = 0;
    int offDiagonal = 0; // Breaks ties towards the straight line, which looks natural.
    Cell cell;

    // A total order, so that every standard library's heap pops the same node.
    friend auto operator<=>(const RouteNode&, const RouteNode&) = default;
};

Path cheapestPath(const Observation& view, Cell from, Cell to, const CellSet& walls)
{
    const CellSet friends = cellsOf(view.units);
    const CellSet passable = openGround(view) | (friends - walls) | CellSet::of(to);
    const CellSet roads = view.chart.known.fast();
    const int cheapestStep = roads.empty() ? kStep : kRoadStep;
    PerCell<int> cost(std::numeric_limits<int>::max());
    PerCell<Cell> previous;
    std::priority_queue<RouteNode, std::vector<RouteNode>, std::greater<>> frontier;
    cost[from] = 0;
    frontier.push({0, 0, from});
    while (!frontier.empty()) {
        Cell cell = frontier.top().cell;
        frontier.pop();
        if (cell == to) {
            Path path;
            for (; cell != from; cell = previous[cell])
                path.insert(path.begin(), cell);
            return path;
        }
        for (const Cell next : CellSet::of(cell).grown() & passable) {
            const int total = cost[cell] + (roads.contains(next) ? kRoadStep : kStep) +
                              (view.chart.known.slow().contains(next) ? kForestDelay : 0) +
                              (friends.contains(next) && !view.rules.passFriends ? kFriendDelay : 0);
            if (total < cost[next]) {
                cost[next] = total;
                previous[next] = cell;
                const int offDiagonal = std::abs(std::abs(to.x - next.x) - std::abs(to.y - next.y));
                frontier.push({total + cheapestStep * manhattanDistance(next, to), offDiagonal, next});
            }
        }
    }
    return {};
}

} // namespace

Pace stepsLeft(const Unit& unit, const Rules& rules, Weather weather)
{
    if (unit.hasAttacked || unit.dugIn)
        return {};
    const Pace pace = rules.paceOf(unit.type, weather);
    const int whole = unit.enteredForest ? pace.throughForest : pace.inTheOpen;
    return {.inTheOpen = std::max(0, whole - unit.stepsTaken),
            .throughForest = std::max(0, pace.throughForest - unit.stepsTaken),
            .onRoads = unit.leftRoad ? 0 : std::max(0, pace.onRoads - unit.stepsTaken)};
}

CellSet openGround(const Observation& view)
{
    return view.chart.known.passable() - view.occupied() - view.standingEnemyBase();
}

CellSet throughGround(const Observation& view)
{
    return openGround(view) | (view.rules.passFriends ? cellsOf(view.units) : CellSet());
}

CellSet reachableCells(const Observation& view, Cell from)
{
    if (whyNotMarch(view, from))
        return {};
    const Pace pace = stepsLeft(*view.unitAt(from), view.rules, view.weather);
    return walkFrom(from, pace, throughGround(view), view.chart.known) - cellsOf(view.units);
}

Path pathTo(const Observation& view, Cell from, Cell to)
{
    if (!view.layout().contains(to) || !reachableCells(view, from).contains(to))
        return {};
    const Pace pace = stepsLeft(*view.unitAt(from), view.rules, view.weather);
    const CellSet open = throughGround(view);
    const Map& known = view.chart.known;
    Path best;
    for (const auto& [steps, ground] :
         {std::pair(pace.throughForest, open), std::pair(pace.inTheOpen, open - known.slow()),
          std::pair(pace.onRoads, open & known.fast())}) {
        const int limit = best.empty() ? steps : std::min(steps, static_cast<int>(best.size()));
        if (Path path = shortestPath(from, to, limit, ground); !path.empty())
            best = std::move(path);
    }
    return best;
}

std::optional<Route> planRoute(const Observation& view, Cell from, Cell to, const CellSet& standing)
{
    if (view.unitAt(from) == nullptr || !view.layout().contains(to) ||
        view.chart.known.impassable().contains(to))
        return std::nullopt;
    Path path = pathTo(view, from, to);
    if (path.empty() && !standing.empty() && !view.rules.passFriends)
        path = cheapestPath(view, from, to, standing);
    if (path.empty())
        path = cheapestPath(view, from, to, {});
    if (!path.empty() && !openGround(view).contains(to))
        path.pop_back();
    if (path.empty())
        return std::nullopt;
    const CellSet reachable = reachableCells(view, from);
    const auto stop =
        std::find_if(path.rbegin(), path.rend(), [reachable](Cell cell) { return reachable.contains(cell); });
    if (stop == path.rend())
        return Route{path};
    Route route{pathTo(view, from, *stop), 0, March{from, *stop}};
    route.stepsThisTurn = static_cast<int>(route.path.size());
    route.path.insert(route.path.end(), stop.base(), path.end());
    return route;
}

} // namespace gridfire::war
