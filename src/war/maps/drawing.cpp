#include "war/maps/drawing.h"

#include "common/overloaded.h"

namespace gridfire::war {
namespace {

void setGround(Map& map, Cell cell, Terrain terrain, bool village = false)
{
    map.set(cell, terrain);
    map.layout.villages.erase(cell);
    if (village)
        map.layout.villages.insert(cell);
}

void copyGround(const Map& from, Cell source, Map& to, Cell cell)
{
    setGround(to, cell, from.at(source), from.layout.villages.contains(source));
}

bool removeUnit(Setup& setup, Cell cell)
{
    const auto standsThere = [cell](const StartingUnit& unit) { return unit.cell == cell; };
    PerSeat<ScenarioSide>& sides = setup.scenario->sides;
    return std::erase_if(sides.first.units, standsThere) + std::erase_if(sides.second.units, standsThere) > 0;
}

void eraseUppermost(Setup& setup, Cell cell)
{
    if (removeUnit(setup, cell))
        return;
    for (const Seat seat : kSeats) {
        if (setup.map.layout.baseOf(seat).contains(cell))
            setup.map.layout.baseless[seat] = true;
    }
    setGround(setup.map, cell, Terrain::Plains);
}

void placeBase(Map& map, Seat seat, Cell cell)
{
    map.layout.bases[seat] = cell;
    map.layout.baseless[seat] = false;
    for (const Cell around : map.layout.buildCells(seat) - map.fast())
        setGround(map, around, Terrain::Plains);
}

void placeUnit(Setup& setup, Seat seat, StartingUnit unit, Cell cell)
{
    unit.cell = cell;
    std::vector<StartingUnit>& units = setup.scenario->sides[seat].units;
    if (std::ranges::find(units, unit) != units.end())
        return;
    removeUnit(setup, cell);
    units.push_back(unit);
}

/// `image` swaps the sides.
void paintOne(Setup& setup, Cell cell, const Brush& brush, bool image)
{
    const auto owner = [image](Seat seat) { return image ? opponentOf(seat) : seat; };
    const Terrain under = setup.map.at(cell);
    const bool wet = under == Terrain::Water || under == Terrain::Bridge;
    std::visit(Overloaded{[&](Terrain terrain) {
                              setGround(setup.map, cell,
                                        terrain == Terrain::Road && wet ? Terrain::Bridge : terrain);
                          },
                          [&](VillageBrush) { setGround(setup.map, cell, Terrain::Plains, true); },
                          [&](Eraser) { eraseUppermost(setup, cell); },
                          [&](BaseBrush base) { placeBase(setup.map, owner(base.seat), cell); },
                          [&](const UnitBrush& post) { placeUnit(setup, owner(post.seat), post.unit, cell); },
                          [&](GoalBrush mark) {
                              CellSet& cells = setup.scenario->sides[mark.seat].goals[mark.goal].cells;
                              mark.marks ? cells.insert(cell) : cells.erase(cell);
                          }},
               brush);
}

/// Where a cell lies once a row or a column has come or gone. It keeps its distance to the nearer edge.
Cell carried(Cell cell, BoardSize from, BoardSize to)
{
    const Cell offCentre = cell * 2 - Cell{from.width - 1, from.height - 1};
    const bool right = offCentre > Cell{};
    const bool low = Cell{offCentre.y, offCentre.x} > Cell{};
    return cell + Cell{right ? to.width - from.width : 0, low ? to.height - from.height : 0};
}

void resizeByOne(Setup& setup, BoardSize size)
{
    const Map old = setup.map;
    Map& map = setup.map = {.layout = {.size = size, .baseless = old.layout.baseless}};
    for (const Cell cell : map.layout.cells())
        copyGround(old, carried(cell, size, old.layout.size), map, cell);
    const auto moved = [&](Cell cell) { return carried(cell, old.layout.size, size); };
    map.layout.bases = {moved(old.layout.bases.first), moved(old.layout.bases.second)};
    CellSet taken;
    for (const Seat seat : kSeats) {
        for (StartingUnit& unit : setup.scenario->sides[seat].units) {
            const CellSet free = map.passable() - taken - map.layout.baseOf(opponentOf(seat));
            const Cell wanted = moved(unit.cell);
            unit.cell = free.empty() ? wanted : nearestCell(free, wanted);
            taken.insert(unit.cell);
        }
        for (Goal& goal : setup.scenario->sides[seat].goals) {
            for (const Cell cell : std::exchange(goal.cells, {}))
                goal.cells.insert(moved(cell));
        }
    }
}

void settleLayout(Map& map)
{
    Layout& layout = map.layout;
    if (layout.allBases().empty())
        layout.bases = Layout::cornerToCorner(layout.size).bases;
    for (const Seat seat : kSeats) {
        if (layout.baseless[seat])
            layout.bases[seat] = layout.mirrored(layout.bases[opponentOf(seat)]);
    }
    layout.symmetric = true; // Which asks more of the ground around the bases.
    layout.symmetric =
        (cellsAtFault(map, MapError::NotSymmetric) | cellsAtFault(map, MapError::CornerNotPlains)).empty();
}

void settleSide(ScenarioSide& side, const ScenarioSide& before, const Rules& rules)
{
    for (StartingUnit& unit : side.units) {
        if (unit.hp > rules.units[unit.type].hp)
            unit.hp.reset();
    }
    for (std::size_t index = 0; index < side.goals.size(); ++index) {
        Goal& goal = side.goals[index];
        const Goal& was = side.goals.size() == before.goals.size() ? before.goals[index] : goal;
        const bool heldAll = goal.kind == GoalKind::Hold && was.count == was.cells.size();
        if (heldAll && goal.cells != was.cells)
            goal.count = goal.cells.size();
        goal.count = std::max(1, std::min(goal.count, goal.cells.size()));
    }
}

} // namespace

Scenario usualScenarioOf(const Setup& setup)
{
    Scenario scenario{.tieWinner = opponentOf(setup.starter)};
    for (const Seat seat : kSeats) {
        if (setup.map.layout.baseless[seat])
            continue;
        const int bonus = seat == setup.starter ? 0 : setup.rules.secondTurnBonus;
        scenario.sides[seat].resources = setup.rules.startingResources + bonus;
        scenario.sides[seat].income = setup.rules.income;
    }
    return scenario;
}

void paint(Setup& setup, Cell cell, const Brush& brush, bool mirrored)
{
    const Cell image = setup.map.layout.mirrored(cell);
    if (mirrored && image != cell && !std::holds_alternative<GoalBrush>(brush))
        paintOne(setup, image, brush, true);
    paintOne(setup, cell, brush, false);
}

void resize(Setup& setup, BoardSize size)
{
    const BoardSize& now = setup.map.layout.size;
    while (now.width != size.width)
        resizeByOne(setup, {now.width + std::clamp(size.width - now.width, -1, 1), now.height});
    while (now.height != size.height)
        resizeByOne(setup, {now.width, now.height + std::clamp(size.height - now.height, -1, 1)});
}

void mirror(Setup& setup, Seat from)
{
    Layout& layout = setup.map.layout;
    const auto farness = [home = layout.bases[from]](Cell cell) {
        const Cell way = cell - home;
        return std::pair(way.x * way.x + way.y * way.y, cell);
    };
    const auto isOwn = [&](Cell cell) { return farness(cell) < farness(layout.mirrored(cell)); };
    for (const Cell cell : layout.cells()) {
        if (isOwn(cell))
            copyGround(setup.map, cell, setup.map, layout.mirrored(cell));
    }
    const Seat other = opponentOf(from);
    layout.bases[other] = layout.mirrored(layout.bases[from]);
    layout.baseless[other] = layout.baseless[from];
    PerSeat<ScenarioSide>& sides = setup.scenario->sides;
    std::erase_if(sides[from].units, [&](const StartingUnit& unit) { return !isOwn(unit.cell); });
    sides[other].units = sides[from].units;
    for (StartingUnit& unit : sides[other].units)
        unit.cell = layout.mirrored(unit.cell);
}

void settle(Setup& changed, const Setup& before)
{
    if (changed.map != before.map)
        settleLayout(changed.map);
    const auto follow = [](auto& value, auto usualBefore, auto usualNow) {
        value = value == usualBefore ? usualNow : value;
    };
    const Scenario was = usualScenarioOf(before);
    const Scenario now = usualScenarioOf(changed);
    follow(changed.scenario->tieWinner, was.tieWinner, now.tieWinner);
    for (const Seat seat : kSeats) {
        ScenarioSide& side = changed.scenario->sides[seat];
        follow(side.resources, was.sides[seat].resources, now.sides[seat].resources);
        follow(side.income, was.sides[seat].income, now.sides[seat].income);
        settleSide(side, before.scenario->sides[seat], changed.rules);
    }
}

Setup startedBy(const Setup& setup, Seat starter)
{
    Setup changed = setup;
    changed.starter = starter;
    if (changed.scenario)
        settle(changed, setup);
    return changed;
}

} // namespace gridfire::war
