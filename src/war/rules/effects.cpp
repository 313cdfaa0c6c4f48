#include "war/rules/effects.h"

#include "war/rules/combat.h"
#include "war/rules/paths.h"

#include <span>

namespace gridfire::war {
namespace {

/// Takes the unit over `cells`, of which all but the last hold friends. It leaves their forests standing.
void takeStride(State& state, Seat seat, Unit& unit, std::span<const Cell> cells, Events& events)
{
    const Cell to = cells.back();
    const Stepped stepped{seat, unit.type, unit.cell, to};
    events.tellOwner(seat, stepped);
    unit.cell = to;
    for (const Cell cell : cells) {
        ++unit.stepsTaken;
        unit.enteredForest = unit.enteredForest || state.map.slow().contains(cell);
        unit.leftRoad = unit.leftRoad || !state.map.fast().contains(cell);
    }
    if (kUnitTable[unit.type].crushesGround && state.map.crushable().contains(to)) {
        state.map.set(to, Terrain::Plains);
        events.unfogged.emplace_back(TerrainSeen{to, Terrain::Plains});
    }

    const Side& enemy = state.sides[opponentOf(seat)];
    SeenEvents& toldEnemy = events.seenBy[opponentOf(seat)];
    const bool seenLeaving = sees(enemy, unit.id);
    const auto place = std::ssize(toldEnemy);
    lookAround(state, events);
    if (seenLeaving && sees(enemy, unit.id))
        toldEnemy.insert(toldEnemy.begin() + place, stepped);
}

/// The ground that keeps the unit from walking the rest of its path, now that more of it is explored.
std::optional<Terrain> obstacleOn(std::span<const Cell> rest, const Map& known, Pace pace)
{
    const CellSet cells = unionOf(rest, CellSet::of);
    CellSet obstacles = cells & known.impassable();
    if (obstacles.empty() && std::ssize(rest) > pace.throughForest)
        obstacles = cells & known.slow();
    return obstacles.empty() ? std::nullopt : std::optional(known.at(obstacles.front()));
}

void hitUnit(State& state, Seat owner, Cell cell, Blow blow, Events& events)
{
    Side& shooter = state.sides[opponentOf(owner)];
    Unit& victim = *findAt(state.sides[owner].units, cell);
    const int damage = state.rules.damageOf(blow, victim.type, state.map.cover().contains(cell));
    const bool seen = sees(shooter, victim.id);
    victim.hp = std::max(0, victim.hp - damage);
    events.tellOwner(owner, UnitHit{owner, state.sightingOf(owner, victim), damage}, seen);
    if (victim.hp > 0)
        return;
    ++state.sides[owner].tally.lost[victim.type];
    shooter.tally.destroyed[victim.type] += seen ? 1 : 0;
    std::erase_if(shooter.knowledge.contacts, [&](const Contact& each) { return each.follows(victim.id); });
}

void returnFire(State& state, Seat defender, const Attack& attack, Events& events)
{
    const Unit* target = findAt(state.sides[defender].units, attack.target);
    if (target == nullptr || manhattanDistance(attack.from, attack.target) > 1)
        return;
    const Blow answer = returnFireOf(state.sightingOf(defender, *target), state.rules);
    if (answer.strength == 0)
        return;
    events.tellBoth(Attacked{defender, target->type, {attack.target, attack.from, std::nullopt}, true});
    hitUnit(state, opponentOf(defender), attack.from, answer, events);
}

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

void carryOut(State& state, Seat seat, const Build& build, Events& events)
{
    state.sides[seat].resources -= state.rules.units[build.type].cost;
    events.tellOwner(seat, Built{seat, state.sightingOf(seat, state.raise(seat, build.type, build.cell))});
    lookAround(state, events);
}

void carryOut(State& state, Seat seat, const Upgrade& upgrade, Events& events)
{
    Side& side = state.sides[seat];
    const int oldHp = state.rules.statsOf(upgrade.type, side.upgrades).hp;
    const int level = ++side.upgrades[upgrade.type][upgrade.kind];
    side.resources -= state.rules.upgradeCost(upgrade.type, level);
    bool seen = false;
    for (Unit& unit : side.units) {
        if (unit.type == upgrade.type) {
            unit.hp += state.rules.statsOf(unit.type, side.upgrades).hp - oldHp;
            seen = seen || sees(state.sides[opponentOf(seat)], unit.id);
        }
    }
    events.tellOwner(seat, Upgraded{seat, upgrade, level}, seen);
    lookAround(state, events);
}

void carryOut(State& state, Seat seat, const March& march, Events& events)
{
    const Path path = pathTo(observe(state, seat), march.from, march.to);
    Side& side = state.sides[seat];
    Unit& unit = *findAt(side.units, march.from);
    const SeenEvents& told = events.seenBy[seat];
    const CellSet friends = cellsOf(side.units);
    state.phase = state.rules.phases ? Phase::Move : state.phase;
    unit.cameFrom = march.from;
    for (std::span<const Cell> rest = path; !rest.empty();) {
        std::size_t stride = 1;
        while (friends.contains(rest[stride - 1]))
            ++stride;
        takeStride(state, seat, unit, rest.first(stride), events);
        rest = rest.subspan(stride);
        const bool sighted = holds<Appeared>(told);
        const std::optional<Terrain> obstacle =
            obstacleOn(rest, side.knowledge.chart.known, stepsLeft(unit, state.rules, state.weather));
        if (!rest.empty() && (sighted || obstacle)) {
            events.tellOwner(seat, Halted{seat, unit.type, unit.cell, sighted ? std::nullopt : obstacle});
            return;
        }
    }
}

void carryOut(State& state, Seat seat, const Attack& attack, Events& events)
{
    Unit& attacker = *findAt(state.sides[seat].units, attack.from);
    Side& enemy = state.sides[opponentOf(seat)];
    state.phase = state.rules.phases ? Phase::Attack : state.phase;
    attacker.hasAttacked = true;
    lookAround(state, events);
    events.tellBoth(Attacked{seat, attacker.type, attack});

    const Blow blow = blowOf(state.sightingOf(seat, attacker), state.rules);
    const CellSet cells = cellsHit(attack);
    for (const Cell cell : cells& cellsOf(enemy.units))
        hitUnit(state, opponentOf(seat), cell, blow, events);
    const Cell base = state.map.layout.bases[opponentOf(seat)];
    const bool baseHit = cells.contains(base) && enemy.baseHp > 0;
    if (baseHit) {
        enemy.baseHp = std::max(0, enemy.baseHp - blow.strength);
        events.tellBoth(BaseHit{opponentOf(seat), base, enemy.baseHp, blow.strength});
    }
    const bool baseFell = baseHit && enemy.baseHp == 0;
    if (!baseFell)
        returnFire(state, opponentOf(seat), attack, events);
    for (const Seat owner : kSeats)
        std::erase_if(state.sides[owner].units, [](const Unit& unit) { return unit.hp == 0; });
    lookAround(state, events);
    if (baseFell && !needsMoreThanTheBase(state, seat))
        endGame(state, {seat, Ending::BaseDestroyed}, events);
}

void carryOut(State& state, Seat /*seat*/, const Surrender& surrender, Events& events)
{
    endGame(state, {opponentOf(surrender.seat), Ending::Surrender}, events);
}

void carryOut(State& state, Seat seat, const EndTurn& /*end*/, Events& events)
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

void carryOut(State& state, Seat /*seat*/, const Chance& chance, Events& events)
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

} // namespace

void Events::tellOwner(Seat owner, const SeenEvent& event, bool enemySees)
{
    seenBy[owner].push_back(event);
    if (enemySees)
        seenBy[opponentOf(owner)].push_back(event);
    unfogged.push_back(event);
}

void Events::append(const Events& later)
{
    for (const Seat seat : kSeats)
        seenBy[seat].insert(seenBy[seat].end(), later.seenBy[seat].begin(), later.seenBy[seat].end());
    unfogged.insert(unfogged.end(), later.unfogged.begin(), later.unfogged.end());
}

void endGame(State& state, Outcome outcome, Events& events)
{
    state.outcome = outcome;
    state.toMove.reset();
    events.tellBoth(GameEnded{outcome});
}

void perform(State& state, Seat seat, const Move& move, Events& events)
{
    std::visit([&](const auto& order) { carryOut(state, seat, order, events); }, move);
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
