#include "war/rules/state.h"

#include "war/rules/effects.h"

namespace gridfire::war {
namespace {

KnownScenario knownScenarioOf(const State& state, Seat seat)
{
    const PerSeat<ScenarioSide>& sides = state.scenario->sides;
    return {.tasks = {state.sides.first.tasks, state.sides.second.tasks},
            .need = {sides.first.need, sides.second.need},
            .builds = sides[seat].builds,
            .stake = sides[seat].resources + costOf(sides[seat].units, state.rules),
            .income = sides[seat].income,
            .weather = !state.scenario->weather.empty()};
}

/// All that does not depend on what the seat can see.
Observation observeOwnSide(const State& state, Seat seat)
{
    const Side& side = state.sides[seat];
    return {.seat = seat,
            .starter = state.starter,
            .rules = state.rules,
            .extras = state.extras,
            .scenario = state.scenario ? std::optional(knownScenarioOf(state, seat)) : std::nullopt,
            .round = state.round,
            .toMove = state.toMove,
            .phase = state.toMove == seat ? state.phase : Phase::Build,
            .weather = state.weather,
            .forecast = state.forecast,
            .outcome = state.outcome,
            .baseHp = {state.sides.first.baseHp, state.sides.second.baseHp},
            .villages = {state.sides.first.villages, state.sides.second.villages},
            .resources = side.resources,
            .income = state.incomeOf(seat) + state.centreIncomeOf(seat) + state.villageIncomeOf(seat),
            .upgrades = side.upgrades,
            .tally = side.tally,
            .units = side.units};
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
    return sumOf(sides[seat].units, [&](const Unit& unit) {
        return rules.units[unit.type].cost * unit.hp / sightingOf(seat, unit).maxHp;
    });
}

int State::centreIncomeOf(Seat seat) const
{
    return extras.centre ? (cellsOf(sides[seat].units) & map.layout.centre()).size() * kCentreIncome : 0;
}

State initialState(const Setup& setup)
{
    State state{setup};
    for (const Seat seat : kSeats) {
        state.sides[seat].baseHp = setup.rules.baseHp;
        state.sides[seat].resources = setup.rules.startingResources;
    }
    state.sides[opponentOf(setup.starter)].resources += setup.rules.secondTurnBonus;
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
        if (contact.status == Contact::Status::Visible)
            view.enemies.push_back(contact.last.seen);
        else
            (contact.status == Contact::Status::Ghost ? view.ghosts : view.strays).push_back(contact.last);
    }
    std::ranges::sort(view.enemies, {},
                      [](const Sighting& enemy) { return kLargestMap.indexOf(enemy.cell); });
    return view;
}

Observation observeAll(const State& state, Seat seat)
{
    const Side& enemy = state.sides[opponentOf(seat)];
    Observation view = observeOwnSide(state, seat);
    view.chart = {state.map.layout.cells(), state.map};
    view.watched = state.map.layout.cells() - state.map.opaque();
    view.tally.destroyed = enemy.tally.lost;
    for (const Cell cell : cellsOf(enemy.units))
        view.enemies.push_back(state.sightingOf(opponentOf(seat), *findAt(enemy.units, cell)));
    return view;
}

} // namespace gridfire::war
