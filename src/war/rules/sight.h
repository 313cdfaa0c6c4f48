#pragma once

#include "war/rules/map.h"
#include "war/rules/rules.h"

namespace gridfire::war {

/// The cells whose interior a line between the two centres crosses, not counting its ends.
/// A line through a corner passes between the cells that meet there.
CellSet cellsBetween(Cell a, Cell b);

inline bool hasLineOfSight(Cell a, Cell b, CellSet blockers)
{
    return !cellsBetween(a, b).intersects(blockers);
}

/// Those of `candidates` to which at least one of `eyes` has a line of sight.
CellSet cellsInSight(CellSet eyes, CellSet candidates, CellSet blockers);

/// The cells in range of a unit on `from`, by Manhattan distance, to which it has a line of sight. Some may
/// lie beyond the edge of the map.
CellSet fieldOfFire(Cell from, const UnitStats& unit, CellSet blockers);
/// The same from any of several cells.
CellSet fieldsOfFire(const CellSet& stands, const UnitStats& unit, CellSet blockers);

/// The cells in which a unit on `from` sees everything: those around it, and those within its sight. Some may
/// lie beyond the edge of the map.
inline CellSet closeSight(Cell from, const UnitStats& unit, CellSet blockers)
{
    const CellSet around = CellSet::of(from).surrounded();
    return unit.sight == 0 ? around : around | fieldOfFire(from, {.range = unit.sight}, blockers);
}

} // namespace gridfire::war
