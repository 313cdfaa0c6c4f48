#include "war/rules/effects.h"

namespace gridfire::war {
namespace {

CellSet unitsConcerned(const Side& side, const Goal& goal)
{
    return cellsOf(side.units, [&goal](const Unit& unit) { return goal.concerns(unit.type); });
}

int leftOf(const Task& task, const State& state, Seat seat, Occasion occasion)
{
    const Goal& goal = task.goal;
    const Side& own = state.sides[seat];
    const Side& enemy = state.sides[opponentOf(seat)];
    const int roundsEnded = occasion == Occasion::RoundEnds ? 1 : 0;
    switch (goal.kind) {
    case GoalKind::DestroyBase: return enemy.baseHp > 0 ? 1 : 0;
    case GoalKind::DestroyUnits: return unitsConcerned(enemy, goal).size();
    case GoalKind::Reach: return std::max(0, goal.count - (unitsConcerned(own, goal) & goal.cells).size());
    case GoalKind::Survive: return task.left - roundsEnded;
    case GoalKind::Hold: break;
    }
    const CellSet held = goal.cells & (cellsOf(own.units) | (own.villages - cellsOf(enemy.units)));
    return held.size() < goal.count && roundsEnded > 0 ? goal.rounds : task.left - roundsEnded;
}

bool canRaise(const State& state, Seat seat, std::optional<UnitType> wanted)
{
    const ScenarioSide& start = state.scenario->sides[seat];
    const Side& side = state.sides[seat];
    const bool earns = start.income > 0 || state.villageIncomeOf(seat) + state.centreIncomeOf(seat) > 0;
    return side.baseHp > 0 && std::ranges::any_of(kUnitTypes, [&](UnitType type) {
               return start.builds[type] && state.rules.has(type) && wanted.value_or(type) == type &&
                      (earns || side.resources >= state.rules.units[type].cost);
           });
}

bool isMissed(const Task& task, const State& state, Seat seat, Occasion occasion)
{
    const Goal& goal = task.goal;
    const bool late = occasion == Occasion::RoundEnds && task.tooLateIn(state.round + 1);
    const bool tooFew = goal.kind == GoalKind::Reach && !canRaise(state, seat, goal.type) &&
                        unitsConcerned(state.sides[seat], goal).size() < goal.count;
    return !task.met() && (late || tooFew);
}

std::optional<Ending> whyLost(const State& state, Seat seat, Occasion occasion)
{
    const Side& side = state.sides[seat];
    const auto missed = std::ranges::count_if(
        side.tasks, [&](const Task& task) { return isMissed(task, state, seat, occasion); });
    if (side.units.empty() && !canRaise(state, seat, std::nullopt))
        return Ending::Routed;
    if (missed > 0 && (state.scenario->sides[seat].need == Need::All || missed == std::ssize(side.tasks)))
        return Ending::GoalMissed;
    return std::nullopt;
}

} // namespace

void deploy(State& state)
{
    const Scenario& scenario = *state.scenario;
    for (const Seat seat : kSeats) {
        Side& side = state.sides[seat];
        const ScenarioSide& start = scenario.sides[seat];
        side.resources = start.resources;
        side.baseHp = state.map.layout.baseless[seat] ? 0 : side.baseHp;
        for (const StartingUnit& placed : start.units) {
            Unit& unit = state.raise(seat, placed.type, placed.cell);
            unit.hp = placed.hp.value_or(unit.hp);
            unit.dugIn = placed.dugIn;
        }
        for (const Goal& goal : start.goals)
            side.tasks.push_back({goal, goal.rounds});
        if (scenario.charted)
            side.knowledge.chart = {state.map.layout.cells(), state.map};
    }
    for (const Seat seat : kSeats) {
        for (Task& task : state.sides[seat].tasks)
            task.left = leftOf(task, state, seat, Occasion::AfterMove);
    }
    if (!scenario.weather.empty()) {
        state.weather = scriptedWeather(scenario, 1);
        state.forecast = scriptedWeather(scenario, 2);
    }
}

std::optional<Outcome> judgeGoals(State& state, Seat mover, Occasion occasion, Events& events)
{
    if (!state.scenario)
        return std::nullopt;
    const std::array order{mover, opponentOf(mover)};
    for (const Seat seat : order) {
        for (Task& task : state.sides[seat].tasks) {
            const int left = task.met() ? 0 : leftOf(task, state, seat, occasion);
            if (std::exchange(task.left, left) != left)
                events.tellBoth(TaskChanged{seat, task});
        }
    }
    for (const Seat seat : order) {
        const std::vector<Task>& tasks = state.sides[seat].tasks;
        const auto met = std::ranges::count_if(tasks, &Task::met);
        if (met > 0 && (state.scenario->sides[seat].need == Need::Any || met == std::ssize(tasks)))
            return Outcome{seat, Ending::GoalMet};
    }
    const auto missed = [&](Seat seat) { return whyLost(state, seat, occasion) == Ending::GoalMissed; };
    if (occasion == Occasion::RoundEnds && std::ranges::all_of(kSeats, missed))
        return Outcome{state.scenario->tieWinner, Ending::GoalMissed};
    for (const Seat seat : {opponentOf(mover), mover}) {
        if (const std::optional<Ending> ending = whyLost(state, seat, occasion))
            return Outcome{opponentOf(seat), *ending};
    }
    return std::nullopt;
}

bool needsMoreThanTheBase(const State& state, Seat seat)
{
    if (!state.scenario || state.scenario->sides[seat].need == Need::Any)
        return false;
    const std::vector<Task>& tasks = state.sides[seat].tasks;
    const auto isTheBase = [](const Task& task) { return task.goal.kind == GoalKind::DestroyBase; };
    return std::ranges::any_of(tasks, isTheBase) &&
           !std::ranges::all_of(tasks, [&](const Task& task) { return task.met() || isTheBase(task); });
}

Weather scriptedWeather(const Scenario& scenario, int round)
{
    return scenario.weather[static_cast<std::size_t>(round - 1) % scenario.weather.size()];
}

} // namespace gridfire::war
