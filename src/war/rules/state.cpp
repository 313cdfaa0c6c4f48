#include "war/rules/state.h"

#include "war/rules/fog.h"
#include "war/rules/goals.h"

#include <algorithm>
#include <tuple>

namespace gridfire::war {
namespace {

KnownScenario knownScenarioOf(const State& state, Seat seat)
{
    const PerSeat<ScenarioSide>& sides = state.scenario->sides;
    KnownScenario scenario{.tasks = {state.sides.first.tasks, state.sides.second.tasks},
                           .need = {sides.first.need, sides.second.need},
                           .builds = sides[seat].builds,
                           .stake = sides[seat].resources,
                           .income = sides[seat].income,
                           .weather = !state.scenario->weather.empty()};
    for (const StartingUnit& placed : sides[seat].units)
        scenario.stake += state.rules.units[placed.type].cost;
    return scenario;
}

/// All that does not depend on what the seat can see.
Observation observeOwnSide(const State& state, Seat seat)
{
    const Side& side = state.sides[seat];
    Observation view;
    view.seat = seat;
    view.starter = state.starter;
    view.rules = state.rules;
    view.extras = state.extras;
    if (state.scenario)
        view.scenario = knownScenarioOf(state, seat);
    view.round = state.round;
    view.toMove = state.toMove;
    view.phase = state.toMove == seat ? state.phase : Phase::Build;
    view.weather = state.weather;
    view.forecast = state.forecast;
    view.outcome = state.outcome;
    for (const Seat owner : kSeats) {
        view.baseHp[owner] = state.sides[owner].baseHp;
        view.villages[owner] = state.sides[owner].villages;
    }
    view.resources = side.resources;
    view.income = state.incomeOf(seat) + centreIncomeOf(state, seat) + villageIncomeOf(state, seat);
    view.upgrades = side.upgrades;
    view.tally = side.tally;
    view.units = side.units;
    return view;
}

void sortIntoReadingOrder(std::vector<Sighting>& sightings)
{
    std::sort(sightings.begin(), sightings.end(), [](const Sighting& a, const Sighting& b) {
        return std::tie(a.cell.y, a.cell.x) < std::tie(b.cell.y, b.cell.x);
    });
}

} // namespace

Unit& State::raise(Seat seat, UnitType type, Cell cell)
{
    Side& side = sides[seat];
    ++side.tally.built[type];
    side.units.push_back({.id = UnitId{++side.unitsRaised},
                          .type = type,
                          .cell = cell,
                          .hp = rules.statsOf(type, side.upgrades).hp,
                          .cameFrom = cell});
    return side.units.back();
}

int State::armyValue(Seat seat) const
{
    int value = 0;
    for (const Unit& unit : sides[seat].units)
        value += rules.units[unit.type].cost * unit.hp / sightingOf(seat, unit).maxHp;
    return value;
}

int centreIncomeOf(const State& state, Seat seat)
{
    const int held =
        state.extras.centre ? (cellsOf(state.sides[seat].units) & state.map.layout.centre()).size() : 0;
    return held * kCentreIncome;
}

int villageIncomeOf(const State& state, Seat seat)
{
    return state.sides[seat].villages.size() * state.rules.villageIncome;
}

State initialState(const Setup& setup)
{
    State state;
    state.map = setup.map;
    state.rules = setup.rules;
    state.extras = setup.extras;
    state.starter = setup.starter;
    for (const Seat seat : kSeats) {
        state.sides[seat].baseHp = setup.rules.baseHp;
        state.sides[seat].resources = setup.rules.startingResources;
    }
    state.sides[opponentOf(setup.starter)].resources += setup.rules.secondTurnBonus;
    state.scenario = setup.scenario;
    if (state.scenario)
        deploy(state);
    if (!setup.extras.needChance())
        state.toMove = setup.starter;
    Events unheard;
    lookAround(state, unheard);
    return state;
}

Observation observe(const State& state, Seat seat)
{
    const Knowledge& knowledge = state.sides[seat].knowledge;
    Observation view = observeOwnSide(state, seat);
    view.chart = knowledge.chart;
    view.watched = knowledge.now.watched;
    for (const Contact& contact : knowledge.contacts) {
        if (contact.status == Contact::Status::Visible) {
            view.enemies.push_back(contact.last.seen);
        } else {
            (contact.status == Contact::Status::Ghost ? view.ghosts : view.strays).push_back(contact.last);
        }
    }
    sortIntoReadingOrder(view.enemies);
    return view;
}

Observation observeAll(const State& state, Seat seat)
{
    const Side& enemy = state.sides[opponentOf(seat)];
    Observation view = observeOwnSide(state, seat);
    view.chart = {state.map.layout.cells(), state.map};
    view.watched = state.map.layout.cells() - state.map.opaque();
    view.tally.destroyed = enemy.tally.lost;
    for (const Unit& unit : enemy.units)
        view.enemies.push_back(state.sightingOf(opponentOf(seat), unit));
    sortIntoReadingOrder(view.enemies);
    return view;
}

} // namespace gridfire::war
