#include "war/rules/effects.h"

#include <utility>

namespace gridfire::war {
namespace {

void pay(State& state, const Paid& paid, Events& events)
{
    state.sides[paid.seat].resources += paid.amount;
    events.tellOwner(paid.seat, paid);
}

void repair(State& state, Seat seat, const CellSet& cells, int most, Events& events)
{
    Side& side = state.sides[seat];
    for (const Cell cell : cells& cellsOf(side.units)) {
        Unit& unit = *findAt(side.units, cell);
        const int gain = std::min(most, state.rules.statsOf(unit.type, side.upgrades).hp - unit.hp);
        if (gain == 0)
            continue;
        unit.hp += gain;
        events.tellOwner(seat, Repaired{seat, state.sightingOf(seat, unit), gain},
                         sees(state.sides[opponentOf(seat)], unit.id));
    }
}

void captureVillages(State& state, Seat seat, Events& events)
{
    Side& side = state.sides[seat];
    for (const Cell cell : (state.map.layout.villages - side.villages) & cellsOf(side.units)) {
        if (const UnitType type = findAt(side.units, cell)->type; takesVillages(type)) {
            side.villages.insert(cell);
            state.sides[opponentOf(seat)].villages.erase(cell);
            events.tellBoth(VillageTaken{seat, cell, type});
        }
    }
}

void beginTurn(State& state, Seat seat, Events& events)
{
    state.toMove = seat;
    state.phase = Phase::Build;
    state.sides[seat].knowledge.thisTurn = {};
    lookAround(state, events);
    events.tellBoth(TurnBegan{seat, state.round});
    if (state.round > 1 && state.incomeOf(seat) > 0)
        pay(state, {seat, Payment::Income, state.incomeOf(seat)}, events);
    if (state.sides[seat].villages.empty())
        return;
    const int amount = state.villageIncomeOf(seat);
    if (amount > 0)
        pay(state, {seat, Payment::Villages, amount}, events);
    for (const Seat witness : kSeats)
        state.sides[witness].tally.groundIncome[seat] += amount;
    repair(state, seat, state.sides[seat].villages, state.rules.villageHealing, events);
    lookAround(state, events);
}

/// The centre pays now rather than at each side's own turn. That lets the side that moves second be
/// paid for a cell it has only just taken, which makes up for the starter's getting there first.
void endRound(State& state, Events& events)
{
    for (const Seat seat : kSeats) {
        const int amount = state.centreIncomeOf(seat);
        if (amount == 0)
            continue;
        pay(state, {seat, Payment::Centre, amount}, events);
        state.sides[seat].tally.groundIncome[seat] += amount;
        Side& witness = state.sides[opponentOf(seat)];
        const CellSet seen =
            cellsOf(state.sides[seat].units, [&](const Unit& unit) { return sees(witness, unit.id); });
        witness.tally.groundIncome[seat] += (seen & state.map.layout.centre()).size() * kCentreIncome;
    }
    ++state.round;
    if (state.scenario && !state.scenario->weather.empty()) {
        state.weather = std::exchange(state.forecast, scriptedWeather(*state.scenario, state.round + 1));
        events.tellBoth(WeatherReported{state.weather, state.forecast});
    }
}

void reinforce(State& state, Seat seat, Events& events)
{
    const CellSet taken = cellsOf(state.sides[seat].units) | cellsOf(state.sides[opponentOf(seat)].units);
    for (const Cell cell : state.map.layout.buildOrder(seat)) {
        if (!taken.contains(cell) && state.sides[seat].baseHp > 0 &&
            state.rules.hasRoomBeside(state.sides[seat].units.size())) {
            events.tellOwner(seat,
                             Built{seat, state.sightingOf(seat, state.raise(seat, UnitType::Soldier, cell))});
            return;
        }
    }
    pay(state, {seat, Payment::NoRoomForReinforcements, state.rules.units[UnitType::Soldier].cost}, events);
}

} // namespace

void perform(State& state, Seat seat, const EndTurn& /*end*/, Events& events)
{
    captureVillages(state, seat, events);
    // Only now, so that an enemy that walked out of sight leaves a mark for one turn.
    dropGhostsOn(state.sides[seat].knowledge.now.watched, state.sides[seat].knowledge.contacts);
    // This may let the enemy's attackers slip out of sight.
    for (Unit& unit : state.sides[opponentOf(seat)].units) {
        unit.stepsTaken = 0;
        unit.enteredForest = unit.leftRoad = unit.hasAttacked = false;
    }
    const bool newRound = seat != state.starter;
    if (const auto outcome =
            newRound ? judgeGoals(state, state.starter, Occasion::RoundEnds, events) : std::nullopt)
        return endGame(state, *outcome, events);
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
    if (chance.event != RoundEvent::None)
        events.tellBoth(EventAnnounced{chance.event});
    for (const Seat seat : kSeats) {
        switch (chance.event) {
        case RoundEvent::None: break;
        case RoundEvent::Reinforcements: reinforce(state, seat, events); break;
        case RoundEvent::SupplyDrop: pay(state, {seat, Payment::SupplyDrop, kSupplyDrop}, events); break;
        case RoundEvent::FieldRepairs:
            repair(state, seat, state.map.layout.cells(), kFieldRepairs, events);
            break;
        }
    }
    beginTurn(state, state.starter, events);
}

Chance drawChance(Seed seed, int round, Extras extras)
{
    // Everything is drawn whatever the switches, so that one switch never changes another's luck.
    Random random(seed, "war chance", round);
    const int sky = random.below(100);
    const bool eventful = random.below(kRoundsPerEvent) == 0;
    const RoundEvent event =
        random.pick(std::array{RoundEvent::Reinforcements, RoundEvent::SupplyDrop, RoundEvent::FieldRepairs});

    Chance chance;
    if (extras.weather && sky < kRainPercent + kFogPercent)
        chance.forecast = sky < kRainPercent ? Weather::Rain : Weather::Fog;
    if (extras.events && eventful && round > 1)
        chance.event = event;
    return chance;
}

} // namespace gridfire::war
