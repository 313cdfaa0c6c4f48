#include "war/effects.h"
#include "war/fog.h"

#include <algorithm>

namespace gridfire::war {
namespace {

void pay(State& state, const Paid& paid, Events& events)
{
    state.sides[paid.seat].resources += paid.amount;
    events.tellOwner(paid.seat, paid);
}

/// Takes back the side's spent steps and attacks, which may let its attackers slip out of sight.
void rest(Side& side)
{
    for (Unit& unit : side.units) {
        unit.stepsTaken = 0;
        unit.enteredForest = false;
        unit.hasAttacked = false;
    }
}

void beginTurn(State& state, Seat seat, Events& events)
{
    state.toMove = seat;
    state.phase = Phase::Build;
    state.sides[seat].knowledge.thisTurn = {};
    lookAround(state, events);
    events.tellBoth(TurnBegan{seat, state.round});
    if (state.round > 1)
        pay(state, {seat, Payment::Income, state.rules.income}, events);
}

/// The centre pays now rather than at each side's own turn. That lets the side that moves second be
/// paid for a cell it has only just taken, which makes up for the starter's getting there first.
void endRound(State& state, Events& events)
{
    for (const Seat seat : kSeats) {
        if (const int amount = centreIncomeOf(state, seat); amount > 0)
            pay(state, {seat, Payment::Centre, amount}, events);
    }
    ++state.round;
}

void reinforce(State& state, Seat seat, Events& events)
{
    const CellSet taken = cellsOf(state.sides[seat].units) | cellsOf(state.sides[opponentOf(seat)].units);
    for (const Cell cell : state.map.layout.buildOrder(seat)) {
        if (!taken.contains(cell)) {
            events.tellOwner(seat,
                             Built{seat, state.sightingOf(seat, state.raise(seat, UnitType::Soldier, cell))});
            return;
        }
    }
    pay(state, {seat, Payment::NoRoomForReinforcements, state.rules.units.soldier.cost}, events);
}

void repair(State& state, Seat seat, Events& events)
{
    Side& side = state.sides[seat];
    for (const Cell cell : cellsOf(side.units)) {
        Unit& unit = *findAt(side.units, cell);
        const int gain = std::min(kFieldRepairs, state.rules.statsOf(unit.type, side.upgrades).hp - unit.hp);
        if (gain == 0)
            continue;
        unit.hp += gain;
        const Repaired repaired{seat, state.sightingOf(seat, unit), gain};
        events.tellOwner(seat, repaired);
        if (sees(state.sides[opponentOf(seat)], unit.id))
            events.seenBy[opponentOf(seat)].emplace_back(repaired);
    }
}

void grant(State& state, Seat seat, RoundEvent event, Events& events)
{
    if (event == RoundEvent::Reinforcements) {
        reinforce(state, seat, events);
    } else if (event == RoundEvent::SupplyDrop) {
        pay(state, {seat, Payment::SupplyDrop, kSupplyDrop}, events);
    } else {
        repair(state, seat, events);
    }
}

} // namespace

void perform(State& state, Seat seat, const EndTurn& /*end*/, Events& events)
{
    dropStaleGhosts(state.sides[seat].knowledge);
    rest(state.sides[opponentOf(seat)]);
    const bool newRound = seat != state.starter;
    if (newRound)
        endRound(state, events);
    if (newRound && state.extras.needChance()) {
        state.toMove.reset();
        lookAround(state, events);
    } else {
        beginTurn(state, opponentOf(seat), events);
    }
}

void perform(State& state, Seat /*seat*/, const Chance& chance, Events& events)
{
    if (state.extras.weather) {
        state.weather = state.forecast;
        state.forecast = chance.forecast;
        events.tellBoth(WeatherReported{state.weather, state.forecast});
        lookAround(state, events);
    }
    if (chance.event != RoundEvent::None) {
        events.tellBoth(EventAnnounced{chance.event});
        for (const Seat seat : kSeats)
            grant(state, seat, chance.event, events);
    }
    beginTurn(state, state.starter, events);
}

} // namespace gridfire::war
