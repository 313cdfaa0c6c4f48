#include "war/ai/purpose.h"

namespace gridfire::war {
namespace {

constexpr int kRoundsPerHideout = 4;

/// Merely surviving comes last, since it takes no doing of its own.
const Task* mostPressing(const std::vector<Task>& tasks)
{
    const Task* pressing = nullptr;
    for (const Task& task : tasks) {
        if (!task.met() && (pressing == nullptr || pressing->goal.kind == GoalKind::Survive))
            pressing = &task;
    }
    return pressing;
}

/// Where the goal's victims are, or were, or could be hiding.
CellSet huntingGround(const Observation& view, const Goal& goal)
{
    CellSet cells =
        cellsOf(view.enemies, [&goal](const Sighting& enemy) { return goal.concerns(enemy.type); });
    for (const Ghost& ghost : cells.empty() ? view.ghosts : std::vector<Ghost>())
        cells |= goal.concerns(ghost.seen.type) ? CellSet::of(ghost.seen.cell) : CellSet();
    // The heart of a mountain range stays unexplored for ever.
    const Cell start = view.units.empty() ? view.ownBase() : view.units.front().cell;
    const CellSet reachable = flood(start, view.chart.known.passable());
    const CellSet hideouts = reachable - view.watched;
    for (const CellSet& likely : {cells, goal.cells & hideouts, view.chart.unexplored() & reachable}) {
        if (!likely.empty())
            return likely;
    }
    // One at a time, since a wood is a hideout again as soon as it has been left.
    const int turn = view.round / kRoundsPerHideout * 7;
    return CellSet::of(hideouts.empty() ? view.enemyBase() : hideouts.list()[turn % hideouts.size()]);
}

Purpose attacking(const Observation& view)
{
    const CellSet base = view.standingEnemyBase();
    return {Purpose::Kind::Strike, base.empty() ? huntingGround(view, {}) : base};
}

/// Its base; or else the units that the enemy is after, or all of them.
Purpose guarding(const Observation& view, const Goal& threat)
{
    CellSet cells = threat.kind == GoalKind::DestroyUnits ? CellSet() : view.standingBase(view.seat);
    if (cells.empty())
        cells = cellsOf(view.units, [&threat](const Unit& unit) { return threat.concerns(unit.type); });
    return {Purpose::Kind::Guard, cells.empty() ? CellSet::of(view.ownBase()) : cells};
}

Purpose pursuing(const Observation& view, const Goal& goal)
{
    switch (goal.kind) {
    case GoalKind::DestroyBase: return attacking(view);
    case GoalKind::DestroyUnits: return {Purpose::Kind::Strike, huntingGround(view, goal)};
    case GoalKind::Survive: return guarding(view, {});
    case GoalKind::Hold: return {Purpose::Kind::Occupy, goal.cells};
    case GoalKind::Reach: break;
    }
    Purpose race{Purpose::Kind::Occupy, goal.cells};
    for (const UnitType type : kUnitTypes)
        race.runs[type] = goal.concerns(type);
    return race;
}

Purpose foiling(const Observation& view, const Goal& goal)
{
    if (goal.kind == GoalKind::Hold || goal.kind == GoalKind::Reach)
        return {Purpose::Kind::Occupy, goal.cells};
    const bool canStrikeFirst = !view.standingEnemyBase().empty();
    return goal.kind == GoalKind::Survive || canStrikeFirst ? attacking(view) : guarding(view, goal);
}

std::optional<int> spareRoundsOf(const Observation& view, const Task* own, const Task* theirs)
{
    const std::optional<int> spare = own != nullptr ? own->spareRoundsIn(view.round) : std::nullopt;
    const bool clockRuns =
        theirs != nullptr && (theirs->goal.kind == GoalKind::Survive ||
                              (theirs->goal.kind == GoalKind::Hold && theirs->left < theirs->goal.rounds));
    return clockRuns ? std::min(spare.value_or(theirs->left), theirs->left - 1) : spare;
}

} // namespace

Purpose purposeOf(const Observation& view)
{
    if (!view.scenario)
        return {Purpose::Kind::Strike, CellSet::of(view.enemyBase())};
    const PerSeat<std::vector<Task>>& tasks = view.scenario->tasks;
    const Task* own = mostPressing(tasks[view.seat]);
    const Task* theirs = mostPressing(tasks[opponentOf(view.seat)]);
    Purpose purpose = own != nullptr      ? pursuing(view, own->goal)
                      : theirs != nullptr ? foiling(view, theirs->goal)
                                          : attacking(view);
    purpose.spareRounds = spareRoundsOf(view, own, theirs);
    for (const Seat seat : kSeats) {
        for (const Task& task : tasks[seat]) {
            if (!task.met() && task.goal.type)
                purpose.vital[task.goal.kind == GoalKind::Reach ? seat : opponentOf(seat)][*task.goal.type] =
                    true;
        }
    }
    return purpose;
}

PerCell<std::optional<Cell>> assignVillages(const Observation& view, const Map& map)
{
    std::vector<std::tuple<int, Cell, Cell>> errands;
    CellSet wanted = view.layout().villages - view.villages[view.seat];
    for (const Cell village : wanted) {
        const PerCell<int> steps = stepsTo(CellSet::of(village), map);
        for (const Unit& unit : view.units) {
            if (takesVillages(unit.type))
                errands.emplace_back(steps[unit.cell], unit.cell, village);
        }
    }
    std::ranges::sort(errands);
    PerCell<std::optional<Cell>> villageOf;
    for (const auto& [steps, soldier, village] : errands) {
        if (!villageOf[soldier] && wanted.contains(village)) {
            villageOf[soldier] = village;
            wanted.erase(village);
        }
    }
    return villageOf;
}

} // namespace gridfire::war
