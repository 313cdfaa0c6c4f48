#include "war/rules/sight.h"

namespace gridfire::war {
namespace {

constexpr CellSet traceLine(Cell from, Cell to)
{
    const int stepX = to.x < from.x ? -1 : 1;
    const int stepY = to.y < from.y ? -1 : 1;
    const int width = (to.x - from.x) * stepX;
    const int height = (to.y - from.y) * stepY;
    CellSet crossed;
    for (int x = 0, y = 0; x < width || y < height;) {
        // The line meets the next column at time (x + ½) / width and the next row at
        // (y + ½) / height. Cross-multiplied, the comparison is exact, and a tie is a corner.
        const int columnLater = (2 * x + 1) * height - (2 * y + 1) * width;
        x += columnLater <= 0 ? 1 : 0;
        y += columnLater >= 0 ? 1 : 0;
        crossed.insert({from.x + x * stepX, from.y + y * stepY});
    }
    crossed.erase(to);
    return crossed;
}

/// Every shape of line, traced once across the box that it spans, with that box at the top left.
struct LineTable {
    LineTable()
    {
        for (const Cell span : CellSet::filling(kLargestMap)) {
            falling[span] = traceLine({0, 0}, span);
            rising[span] = traceLine({0, span.y}, {span.x, 0});
        }
    }

    PerCell<CellSet> falling;
    PerCell<CellSet> rising;
};

} // namespace

CellSet cellsBetween(Cell a, Cell b)
{
    static const LineTable kLines;
    const Cell span{std::abs(a.x - b.x), std::abs(a.y - b.y)};
    const bool falls = (a.x < b.x) == (a.y < b.y);
    return (falls ? kLines.falling : kLines.rising)[span].shifted({std::min(a.x, b.x), std::min(a.y, b.y)});
}

CellSet cellsInSight(CellSet eyes, CellSet candidates, CellSet blockers)
{
    return cellsWhere(candidates, [&](Cell cell) {
        for (const Cell eye : eyes) {
            if (hasLineOfSight(cell, eye, blockers))
                return true;
        }
        return false;
    });
}

CellSet fieldOfFire(Cell from, const UnitStats& unit, CellSet blockers)
{
    CellSet inRange = CellSet::of(from);
    CellSet tooClose = inRange;
    for (int distance = 1; distance <= unit.range; ++distance) {
        inRange = inRange.grown();
        if (distance < unit.minRange)
            tooClose = inRange;
    }
    // Nothing can stand between neighbours.
    if (unit.range == 1 || !inRange.intersects(blockers))
        return inRange - tooClose;
    return cellsInSight(CellSet::of(from), inRange - tooClose, blockers);
}

CellSet fieldsOfFire(const CellSet& stands, const UnitStats& unit, CellSet blockers)
{
    return unionOf(stands, [&](Cell stand) { return fieldOfFire(stand, unit, blockers); });
}

} // namespace gridfire::war
