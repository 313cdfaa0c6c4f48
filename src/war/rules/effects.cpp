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
    CellSet cells;
    for (const Cell cell : rest)
        cells.insert(cell);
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

void perform(State& state, Seat seat, const Build& build, Events& events)
{
    state.sides[seat].resources -= state.rules.units[build.type].cost;
    events.tellOwner(seat, Built{seat, state.sightingOf(seat, state.raise(seat, build.type, build.cell))});
    lookAround(state, events);
}

void perform(State& state, Seat seat, const Upgrade& upgrade, Events& events)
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

void perform(State& state, Seat seat, const March& march, Events& events)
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

void perform(State& state, Seat seat, const Attack& attack, Events& events)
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

void perform(State& state, Seat /*seat*/, const Surrender& surrender, Events& events)
{
    endGame(state, {opponentOf(surrender.seat), Ending::Surrender}, events);
}

} // namespace gridfire::war
