#include "war/maps/faults.h"

namespace gridfire::war {
namespace {

bool canBuild(const Setup& setup, Seat seat, UnitType type)
{
    return !setup.map.layout.baseless[seat] && setup.rules.has(type) &&
           setup.scenario->sides[seat].builds[type];
}

int unitsOn(const CellSet& cells, const Goal& goal, const ScenarioSide& side)
{
    return static_cast<int>(std::ranges::count_if(side.units, [&](const StartingUnit& unit) {
        return goal.concerns(unit.type) && cells.contains(unit.cell);
    }));
}

/// How many units the side could ever have on the goal's cells.
int unitsAbleToMeet(const Goal& goal, const Setup& setup, Seat seat)
{
    const auto builds = [&](UnitType type) { return goal.concerns(type) && canBuild(setup, seat, type); };
    if (std::ranges::any_of(kUnitTypes, builds))
        return kLargestMap.area();
    return static_cast<int>(
        std::ranges::count_if(setup.scenario->sides[seat].units, [&](const StartingUnit& unit) {
            return goal.concerns(unit.type) && (!unit.dugIn || goal.cells.contains(unit.cell));
        }));
}

/// A village is held with nobody in it, so one unit that moves can take them all.
bool canBeHeld(const Goal& goal, const Setup& setup, Seat seat)
{
    const CellSet dugIn =
        cellsOf(setup.scenario->sides[seat].units, [](const StartingUnit& unit) { return unit.dugIn; });
    int units = unitsAbleToMeet(goal, setup, seat);
    const bool anyMoves = units > (dugIn & goal.cells).size();
    if (setup.rules.armyLimit > 0)
        units = std::min(units, setup.rules.armyLimit);
    const CellSet villages = (goal.cells & setup.map.layout.villages) - dugIn;
    return units + (anyMoves ? villages.size() : 0) >= goal.count;
}

/// The goal's cells that some unit could stand on in time, if nothing slowed it.
CellSet cellsInReach(const Goal& goal, const Setup& setup, Seat seat)
{
    const int rounds = *goal.lastRound - (goal.kind == GoalKind::Hold ? goal.rounds - 1 : 0);
    CellSet reached;
    const auto march = [&](CellSet from, UnitType type, int turns) {
        const Pace pace = setup.rules.paceOf(type, Weather::Clear);
        const int steps = turns * (setup.map.fast().empty() ? pace.inTheOpen : pace.onRoads);
        for (int step = 0; step < std::min(steps, kNoWay); ++step)
            from = from.grown() & setup.map.passable();
        reached |= goal.concerns(type) ? from : CellSet();
    };
    for (const StartingUnit& unit : setup.scenario->sides[seat].units)
        march(CellSet::of(unit.cell), unit.type, unit.dugIn ? 0 : rounds);
    for (const UnitType type : kUnitTypes) {
        if (canBuild(setup, seat, type))
            march(setup.map.layout.buildCells(seat), type, rounds);
    }
    return reached & goal.cells;
}

/// For a goal that is met by standing on its cells.
std::optional<Fault> faultOfPlace(const Goal& goal, const Setup& setup, Seat seat)
{
    const CellSet onBase = goal.cells & setup.map.layout.baseOf(opponentOf(seat));
    if (goal.cells.empty())
        return Fault{FaultKind::NoCells, seat};
    if (!onBase.empty())
        return Fault{FaultKind::GoalOnEnemyBase, seat, onBase};
    if (goal.kind == GoalKind::Hold && !canBeHeld(goal, setup, seat))
        return Fault{FaultKind::TooFewToHold, seat, goal.cells};
    if (goal.kind == GoalKind::Reach && unitsOn(goal.cells, goal, setup.scenario->sides[seat]) >= goal.count)
        return Fault{FaultKind::AlreadyThere, seat, goal.cells};
    if (goal.kind == GoalKind::Reach && unitsAbleToMeet(goal, setup, seat) < goal.count)
        return Fault{FaultKind::TooFewToReach, seat, goal.cells};
    if (const CellSet near = goal.lastRound ? cellsInReach(goal, setup, seat) : goal.cells;
        near.size() < goal.count)
        return Fault{FaultKind::OutOfReach, seat, goal.cells - near};
    return std::nullopt;
}

/// Why the goal is met from the start, or never can be.
std::optional<Fault> faultOfGoal(const Goal& goal, const Setup& setup, Seat seat)
{
    const Layout& layout = setup.map.layout;
    if (const CellSet blocked = goal.cells & setup.map.impassable(); !blocked.empty())
        return Fault{FaultKind::GoalOnBadGround, seat, blocked};
    if (goal.rounds > goal.lastRound.value_or(goal.rounds))
        return Fault{FaultKind::TooFewRounds, seat, goal.cells};
    if (goal.kind == GoalKind::DestroyBase && layout.baseless[opponentOf(seat)])
        return Fault{FaultKind::NoBaseToDestroy, seat};
    if (goal.kind == GoalKind::DestroyUnits &&
        unitsOn(layout.cells(), goal, setup.scenario->sides[opponentOf(seat)]) == 0)
        return Fault{FaultKind::NothingToDestroy, seat};
    if (goal.kind == GoalKind::Hold || goal.kind == GoalKind::Reach)
        return faultOfPlace(goal, setup, seat);
    return std::nullopt;
}

/// `taken` is where units stand already.
void judgeArmy(const Setup& setup, Seat seat, CellSet& taken, std::vector<Fault>& faults)
{
    const ScenarioSide& side = setup.scenario->sides[seat];
    const auto affords = [&](UnitType type) {
        return canBuild(setup, seat, type) &&
               (side.income > 0 || side.resources >= setup.rules.units[type].cost);
    };
    if (side.units.empty() && std::ranges::none_of(kUnitTypes, affords))
        faults.push_back({FaultKind::NoArmy, seat, CellSet::of(setup.map.layout.bases[seat])});
    if (std::ssize(side.units) > mostStartingUnits(setup.rules))
        faults.push_back({FaultKind::TooManyUnits, seat, CellSet::of(side.units.back().cell)});
    for (std::size_t index = 0; index < side.units.size(); ++index) {
        const CellSet cell = CellSet::of(side.units[index].cell);
        if (!setup.rules.has(side.units[index].type))
            faults.push_back({FaultKind::UnitNotInRules, seat, cell, index});
        if (cell.intersects(setup.map.impassable()))
            faults.push_back({FaultKind::UnitOnBadGround, seat, cell, index});
        if (cell.intersects(taken | setup.map.layout.baseOf(opponentOf(seat))))
            faults.push_back({FaultKind::CellTaken, seat, cell});
        taken |= cell;
    }
}

} // namespace

std::vector<Fault> faultsOf(const Setup& setup)
{
    std::vector<Fault> faults;
    if (setup.extras.weather && !setup.scenario->weather.empty())
        faults.push_back({FaultKind::TwoWeathers});
    CellSet taken;
    for (const Seat seat : kSeats) {
        judgeArmy(setup, seat, taken, faults);
        const std::vector<Goal>& goals = setup.scenario->sides[seat].goals;
        for (std::size_t index = 0; index < goals.size(); ++index) {
            if (const std::optional<Fault> fault = faultOfGoal(goals[index], setup, seat))
                faults.push_back({fault->kind, seat, fault->cells, index});
        }
    }
    return faults;
}

} // namespace gridfire::war
