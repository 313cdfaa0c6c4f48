#pragma once

// Movement, planned from what a side knows. Unexplored cells are taken to be plains.

#include "war/rules/observation.h"

namespace gridfire::war {

/// The cells stepped on, in order, without the one the unit starts from.
using Path = std::vector<Cell>;

/// What a unit has left of this turn's pace.
Pace stepsLeft(const Unit& unit, const Rules& rules, Weather weather);

/// The cells on which a walk from `from` over `open` cells can end, `from` among them.
inline CellSet walkFrom(Cell from, Pace pace, CellSet open, const Map& map)
{
    const CellSet forests = map.slow();
    const CellSet roads = map.fast() & open;
    CellSet anyGround = CellSet::of(from);
    CellSet plainsOnly = anyGround;
    for (int step = 0; step < pace.inTheOpen; ++step) {
        plainsOnly |= plainsOnly.grown() & (open - forests);
        if (step < pace.throughForest)
            anyGround |= anyGround.grown() & open;
    }
    CellSet roadsOnly = CellSet::of(from);
    for (int step = 0; step < pace.onRoads && !roads.empty(); ++step)
        roadsOnly |= roadsOnly.grown() & roads;
    return anyGround | plainsOnly | roadsOnly;
}

/// The cells that the observing side believes its units may stop on.
CellSet openGround(const Observation& view);
/// The same, and those that they may only pass through.
CellSet throughGround(const Observation& view);

/// Where the unit on `from` can be sent now. Empty if it cannot move, or there is none.
CellSet reachableCells(const Observation& view, Cell from);

/// The path that a March would set out on: a shortest one, and by road or else clear of forest if that is no
/// longer. Empty unless `to` is among reachableCells().
Path pathTo(const Observation& view, Cell from, Cell to);

/// A way to a destination that may be several turns off.
struct Route {
    Path path;
    int stepsThisTurn = 0;
    std::optional<March> march; ///< Takes those steps. Nothing if the unit must wait.
    bool operator==(const Route&) const = default;
};

/// Plans by A*. Enemies are not taken to move aside. Friends are, but those on `standing` only if there is no
/// way round them. If `to` is occupied or is the enemy base, the route ends beside it. Nothing if no way is
/// known, or no step is needed.
std::optional<Route> planRoute(const Observation& view, Cell from, Cell to, const CellSet& standing = {});

} // namespace gridfire::war
