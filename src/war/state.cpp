#include "war/state.h"

#include "war/fog.h"

#include <algorithm>
#include <tuple>

namespace gridfire::war {
namespace {

/// All that does not depend on what the seat can see.
Observation observeOwnSide(const State& state, Seat seat)
{
    const Side& side = state.sides[seat];
    Observation view;
    view.seat = seat;
    view.starter = state.starter;
    view.extras = state.extras;
    view.round = state.round;
    view.toMove = state.toMove;
    view.phase = state.toMove == seat ? state.phase : Phase::Build;
    view.weather = state.weather;
    view.forecast = state.forecast;
    view.outcome = state.outcome;
    for (const Seat owner : kSeats)
        view.baseHp[owner] = state.sides[owner].baseHp;
    view.resources = side.resources;
    view.income = kIncome + centreIncomeOf(state, seat);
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

Unit& Side::raise(UnitType type, Cell cell)
{
    ++tally.built[type];
    units.push_back({.id = UnitId{++unitsRaised},
                     .type = type,
                     .cell = cell,
                     .hp = statsOf(type, upgrades).hp,
                     .cameFrom = cell});
    return units.back();
}

int Side::armyValue() const
{
    int value = 0;
    for (const Unit& unit : units)
        value += kUnitStats[unit.type].cost * unit.hp / statsOf(unit.type, upgrades).hp;
    return value;
}

int centreIncomeOf(const State& state, Seat seat)
{
    const int held = state.extras.centre ? (cellsOf(state.sides[seat].units) & kCentre).size() : 0;
    return held * kCentreIncome;
}

State initialState(const Setup& setup)
{
    State state;
    state.map = setup.map;
    state.extras = setup.extras;
    state.starter = setup.starter;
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
    view.chart = {CellSet::all(), state.map};
    view.watched = ~state.map.mountains;
    view.tally.destroyed = enemy.tally.lost;
    for (const Unit& unit : enemy.units)
        view.enemies.push_back(sightingOf(unit, enemy.upgrades));
    sortIntoReadingOrder(view.enemies);
    return view;
}

} // namespace gridfire::war
