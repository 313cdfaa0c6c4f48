#include "war/rules/effects.h"
#include "war/rules/sight.h"

namespace gridfire::war {
namespace {

/// Explores around the side's units and base, and charts all the ground in their sight.
Outlook survey(const State& state, Seat seat, KnownGround& chart, SeenEvents& told)
{
    const Layout& layout = chart.known.layout = state.map.layout;
    const KnownGround before = chart;
    const CellSet eyes = cellsOf(state.sides[seat].units) | layout.baseOf(seat);
    CellSet near = eyes.surrounded();
    for (const Unit& unit : state.sides[seat].units)
        near |= closeSight(unit.cell, state.rules.units[unit.type], state.map.opaque());
    near = near & layout.cells();
    // Where forests give cover, an enemy that attacks shows its ground too, or a preview could not be exact.
    const CellSet betrayed = cellsOf(state.sides[opponentOf(seat)].units, [&](const Unit& enemy) {
        return enemy.hasAttacked && state.rules.forestCoverPercent > 0;
    });
    // Nobody could walk out to explore a lake, and what is unexplored blocks sight.
    for (const Cell shore : (near & state.map.water()) - chart.explored)
        chart.explored |= flood(shore, state.map.water());
    chart.explored |= near | betrayed;
    for (const Terrain terrain : kTerrains) {
        if (!kTerrainTable[terrain].crushable)
            chart.known.ground[terrain] = state.map.ground[terrain] & chart.explored;
    }

    CellSet ground = near - chart.known.opaque();
    if (state.weather != Weather::Fog) {
        const CellSet blockers = chart.sightBlockers();
        ground |= cellsInSight(eyes, layout.cells() - blockers - near, blockers);
    }
    // What can be crushed is charted as it was last seen.
    for (const Terrain terrain : kTerrains) {
        CellSet& known = chart.known.ground[terrain];
        known = (known - ground - betrayed) | (state.map.ground[terrain] & (ground | betrayed));
    }

    for (const Cell cell :
         (chart.explored - before.explored) | (before.known.crushable() - chart.known.crushable()))
        told.emplace_back(TerrainSeen{cell, chart.known.at(cell)});
    return {.ground = ground, .watched = ground - (chart.known.cover() - near)};
}

// Which lost enemy has come back is judged by looks alone. Going by its id would tell two hidden twins apart.
Contact* likeliestMemoryOf(const Ghost& seen, int pace, std::vector<Contact>& contacts)
{
    const auto unlikeness = [&seen](const Contact& contact) {
        return std::pair(contact.last.seen.hp != seen.seen.hp,
                         manhattanDistance(contact.last.seen.cell, seen.seen.cell));
    };
    Contact* best = nullptr;
    for (Contact& contact : contacts) {
        const int reach = pace * (seen.round - contact.last.round + 1);
        const bool possible = contact.status != Contact::Status::Visible &&
                              contact.last.seen.type == seen.seen.type && unlikeness(contact).second <= reach;
        if (possible && (best == nullptr || unlikeness(contact) < unlikeness(*best)))
            best = &contact;
    }
    return best;
}

/// Null unless the enemy was in sight when the side last looked around.
auto* contactWith(UnitId enemy, auto& contacts)
{
    return firstWhere(contacts, [enemy](const Contact& each) { return each.follows(enemy); });
}

void trackEnemies(State& state, Seat seat, SeenEvents& told)
{
    Knowledge& knowledge = state.sides[seat].knowledge;
    const Side& enemy = state.sides[opponentOf(seat)];
    const CellSet visible = cellsOf(enemy.units, [&](const Unit& unit) {
        return unit.hasAttacked || knowledge.now.watched.contains(unit.cell);
    });
    // By cell, because the order of the enemy's own list would tell which was built first.
    std::vector<UnitId> stillSeen;
    for (const Cell cell : visible) {
        const Unit& unit = *findAt(enemy.units, cell);
        const Ghost seen{state.sightingOf(opponentOf(seat), unit), state.round};
        Contact* contact = contactWith(unit.id, knowledge.contacts);
        if (contact == nullptr) {
            told.emplace_back(Appeared{opponentOf(seat), seen.seen});
            const int road = knowledge.chart.known.fast().empty() ? 0 : kRoadSteps;
            contact = likeliestMemoryOf(seen, state.rules.units[unit.type].move + road, knowledge.contacts);
        }
        (contact != nullptr ? *contact : knowledge.contacts.emplace_back()) = {unit.id, seen};
        stillSeen.push_back(unit.id);
    }
    for (Contact& contact : knowledge.contacts) {
        if (contact.status == Contact::Status::Visible && std::ranges::count(stillSeen, contact.id) == 0) {
            contact.status = Contact::Status::Ghost;
            told.emplace_back(Vanished{opponentOf(seat), contact.last.seen});
        }
    }
    dropGhostsOn(visible | cellsOf(state.sides[seat].units), knowledge.contacts);
}

} // namespace

void lookAround(State& state, Events& events)
{
    for (const Seat seat : kSeats) {
        Knowledge& knowledge = state.sides[seat].knowledge;
        const Outlook outlook = survey(state, seat, knowledge.chart, events.seenBy[seat]);
        dropGhostsOn(outlook.watched - knowledge.now.watched, knowledge.contacts);
        knowledge.now = outlook;
        knowledge.thisTurn.ground |= outlook.ground;
        knowledge.thisTurn.watched |= outlook.watched;
        trackEnemies(state, seat, events.seenBy[seat]);
    }
}

bool sees(const Side& side, UnitId enemy)
{
    return contactWith(enemy, side.knowledge.contacts) != nullptr;
}

void dropGhostsOn(CellSet cells, std::vector<Contact>& contacts)
{
    for (Contact& contact : contacts) {
        if (contact.status == Contact::Status::Ghost && cells.contains(contact.last.seen.cell))
            contact.status = Contact::Status::Stray;
    }
}

} // namespace gridfire::war
