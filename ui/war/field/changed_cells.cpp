#include "common/lists.h"
#include "common/overloaded.h"
#include "ui/war/field/field_painter.h"

namespace gridfire::ui::war_view {
namespace {

CellSet inOneOnly(const CellSet& a, const CellSet& b)
{
    return (a - b) | (b - a);
}

/// The rectangle that a straight line between the cells stays in.
CellSet spanOf(Cell a, Cell b)
{
    const Cell corner{std::min(a.x, b.x), std::min(a.y, b.y)};
    return CellSet::filling({std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1}).shifted(corner);
}

// The cells that a thing is drawn on.

CellSet cellsUnder(Cell cell)
{
    return CellSet::of(cell);
}

CellSet cellsUnder(const war::Sighting& unit)
{
    return CellSet::of(unit.cell);
}

CellSet cellsUnder(const war::Ghost& ghost)
{
    return CellSet::of(ghost.seen.cell);
}

CellSet cellsUnder(const RouteMark& mark)
{
    CellSet cells = CellSet::of(mark.from);
    for (const Cell cell : mark.route.path)
        cells.insert(cell);
    return cells;
}

CellSet cellsUnder(const StandingOrderMark& order)
{
    return cellsUnder(order.way) | CellSet::of(order.flag);
}

CellSet cellsUnder(const war::Attack& attack)
{
    return spanOf(attack.from, attack.target) | war::cellsHit(attack);
}

CellSet cellsUnder(const war::AttackPreview& preview)
{
    return cellsUnder(preview.attack);
}

CellSet cellsUnder(const war::Move& order)
{
    return std::visit(Overloaded{[](const war::Build& build) { return CellSet::of(build.cell); },
                                 [](const war::March& march) { return spanOf(march.from, march.to); },
                                 [](const war::Attack& attack) { return cellsUnder(attack); },
                                 [](const auto& /*other*/) { return CellSet(); }},
                      order);
}

CellSet cellsUnder(const std::vector<Cell>& march)
{
    CellSet cells;
    for (std::size_t step = 1; step < march.size(); ++step)
        cells |= spanOf(march[step - 1], march[step]);
    return cells;
}

CellSet cellsUnder(const std::pair<const Cell, Recap::Harm>& harm)
{
    return CellSet::of(harm.first);
}

/// Those of the things that are in only one of the lists.
template <class Things>
CellSet changedAmong(const Things& a, const Things& b)
{
    CellSet cells;
    for (const auto& [these, those] : {std::tie(a, b), std::tie(b, a)}) {
        for (const auto& thing : these) {
            if (std::ranges::find(those, thing) == those.end())
                cells |= cellsUnder(thing);
        }
    }
    return cells;
}

template <class Thing>
CellSet changedAmong(const std::optional<Thing>& a, const std::optional<Thing>& b)
{
    return a == b ? CellSet() : (a ? cellsUnder(*a) : CellSet()) | (b ? cellsUnder(*b) : CellSet());
}

} // namespace

CellSet changedGround(const war::Observation& before, const war::Observation& after)
{
    const war::Layout& layout = after.layout();
    if (before.weather != after.weather || before.extras != after.extras || before.layout() != layout)
        return layout.cells();
    CellSet cells = inOneOnly(before.chart.explored, after.chart.explored);
    for (const war::Terrain terrain : war::kTerrains)
        cells |= inOneOnly(before.chart.known.ground[terrain], after.chart.known.ground[terrain]);
    cells = layout.around(cells);
    for (const Seat seat : kSeats)
        cells |= inOneOnly(before.villages[seat], after.villages[seat]) |
                 inOneOnly(before.goalCells(seat), after.goalCells(seat));
    return cells | inOneOnly(before.watched, after.watched);
}

CellSet changedPieces(const war::Observation& before, const war::Observation& after)
{
    const auto ownSightings = [](const war::Observation& view) {
        return mapped(view.units, [&view](const war::Unit& unit) { return view.sightingOf(unit); });
    };
    CellSet cells = changedAmong(ownSightings(before), ownSightings(after)) |
                    changedAmong(before.enemies, after.enemies) | changedAmong(before.ghosts, after.ghosts);
    for (const Seat seat : kSeats) {
        if (before.baseHp[seat] != after.baseHp[seat])
            cells.insert(after.layout().bases[seat]);
    }
    return cells;
}

CellSet changedMarks(const Marks& before, const Marks& after)
{
    CellSet cells = inOneOnly(before.fieldOfFire, after.fieldOfFire).grown();
    for (const auto set : {&Marks::selected, &Marks::sites, &Marks::reachable, &Marks::targets,
                           &Marks::threatened, &Marks::spent, &Marks::armed, &Marks::places, &Marks::sight})
        cells |= inOneOnly(before.*set, after.*set);
    const Recap none(Seat::First);
    const Recap& was = before.recap ? *before.recap : none;
    const Recap& is = after.recap ? *after.recap : none;
    return cells | changedAmong(before.buildCell, after.buildCell) |
           changedAmong(before.rallyFlag, after.rallyFlag) |
           changedAmong(before.standingOrders, after.standingOrders) |
           changedAmong(before.route, after.route) | changedAmong(before.attack, after.attack) |
           changedAmong(before.volley, after.volley) | changedAmong(before.suggestion, after.suggestion) |
           changedAmong(was.attacks(), is.attacks()) | changedAmong(was.marches(), is.marches()) |
           changedAmong(was.harm(), is.harm());
}

} // namespace gridfire::ui::war_view
