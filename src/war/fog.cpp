#include "war/fog.h"

#include "war/sight.h"

#include <algorithm>

namespace gridfire::war {
namespace {

/// Explores around the side's units and base, and charts all the ground in their sight.
Outlook survey(const State& state, Seat seat, Chart& chart, SeenEvents& told)
{
    const Chart before = chart;
    const CellSet eyes = cellsOf(state.sides[seat].units) | CellSet::of(baseOf(seat));
    const CellSet near = eyes.surrounded();
    chart.explored |= near;
    chart.known.mountains = state.map.mountains & chart.explored;

    CellSet ground = near - chart.known.mountains;
    if (state.weather != Weather::Fog) {
        const CellSet blockers = chart.sightBlockers();
        ground |= cellsInSight(eyes, ~blockers - near, blockers);
    }
    chart.known.forests = (chart.known.forests - ground) | (state.map.forests & ground);

    for (const Cell cell : (chart.explored - before.explored) | (before.known.forests - chart.known.forests))
        told.emplace_back(TerrainSeen{cell, chart.known.at(cell)});
    return {.ground = ground, .watched = ground - (chart.known.forests - near)};
}

void dropGhostsOn(CellSet cells, std::vector<Contact>& contacts)
{
    for (Contact& contact : contacts) {
        if (contact.status == Contact::Status::Ghost && cells.contains(contact.last.seen.cell))
            contact.status = Contact::Status::Stray;
    }
}

void noteSighting(UnitId id, const Ghost& seen, Seat owner, std::vector<Contact>& contacts, SeenEvents& told)
{
    auto known = std::find_if(contacts.begin(), contacts.end(),
                              [id](const Contact& contact) { return contact.id == id; });
    if (known == contacts.end())
        known = contacts.insert(known, {id, seen, Contact::Status::Stray});
    if (known->status != Contact::Status::Visible)
        told.emplace_back(Appeared{owner, seen.seen});
    *known = {id, seen, Contact::Status::Visible};
}

void trackEnemies(State& state, Seat seat, SeenEvents& told)
{
    Knowledge& knowledge = state.sides[seat].knowledge;
    const Side& enemy = state.sides[opponentOf(seat)];
    PerCell<const Unit*> visibleAt;
    CellSet visible;
    for (const Unit& unit : enemy.units) {
        if (unit.hasAttacked || knowledge.now.watched.contains(unit.cell)) {
            visibleAt[unit.cell] = &unit;
            visible.insert(unit.cell);
        }
    }
    // By cell, because the order of the enemy's own list would tell which was built first.
    std::vector<UnitId> stillSeen;
    for (const Cell cell : visible) {
        const Unit& unit = *visibleAt[cell];
        const Ghost seen{sightingOf(unit, enemy.upgrades), state.round};
        noteSighting(unit.id, seen, opponentOf(seat), knowledge.contacts, told);
        stillSeen.push_back(unit.id);
    }
    for (Contact& contact : knowledge.contacts) {
        if (contact.status == Contact::Status::Visible &&
            std::find(stillSeen.begin(), stillSeen.end(), contact.id) == stillSeen.end()) {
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
    const std::vector<Contact>& contacts = side.knowledge.contacts;
    return std::any_of(contacts.begin(), contacts.end(), [enemy](const Contact& contact) {
        return contact.id == enemy && contact.status == Contact::Status::Visible;
    });
}

void dropStaleGhosts(Knowledge& knowledge)
{
    dropGhostsOn(knowledge.now.watched, knowledge.contacts);
}

} // namespace gridfire::war
