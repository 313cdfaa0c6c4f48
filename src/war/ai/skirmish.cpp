#include "war/ai/skirmish.h"

#include "war/paths.h"
#include "war/sight.h"

#include <algorithm>
#include <numeric>

namespace gridfire::war {
namespace {

constexpr int kSiegeTurns = 2; // The shots at the base that a besieger is expected to get.

int worthOf(const Sighting& unit, const Rules& rules, const Weights& weights)
{
    const UnitStats plain = rules.units[unit.type];
    const int worth = weights.worth[unit.type];
    return (worth * unit.maxHp / plain.hp + worth * unit.attack / plain.attack) / 2;
}

} // namespace

Skirmish::Skirmish(const Observation& view, const Intel& intel, const Weights& weights)
    : view_(view), intel_(intel), firingOrder_(view.units.size()), freshOurs_(view, view.seat, weights),
      freshTheirs_(view, opponentOf(view.seat), weights), ours_(freshOurs_), theirs_(freshTheirs_)
{
    for (const UnitType type : kUnitTypes)
        damage_[type] = view.statsOf(type).attack;
    for (const Unit& unit : view.units) {
        const Sighting ours = view.sightingOf(unit);
        freshOurs_.add(ours, worthOf(ours, view.rules, weights));
    }
    std::iota(firingOrder_.begin(), firingOrder_.end(), 0);
    std::stable_sort(firingOrder_.begin(), firingOrder_.end(), [&view](std::size_t a, std::size_t b) {
        return view.units[a].type > view.units[b].type;
    });

    spottable_ = view.layout().buildCells(opponentOf(view.seat));
    if (view.enemyWeather() != Weather::Fog)
        spottable_ |= view.layout().cells() - intel.map.forests;
    for (const Foe& foe : intel.foes) {
        const Threat& threat = threats_.emplace_back(assess(foe));
        spottable_ |=
            walkFrom(foe.unit.cell, threat.pace, intel.map.passable(), intel.map.forests).surrounded();
        const bool besieges = threat.fieldOfFire.contains(view.ownBase());
        const int menace = besieges ? kSiegeTurns * foe.unit.attack * freshOurs_.worthOfBaseHp() : 0;
        freshTheirs_.add(foe.unit,
                         (worthOf(foe.unit, view.rules, weights) + menace) * foe.beliefPercent / 100);
    }
}

Skirmish::Threat Skirmish::assess(const Foe& foe) const
{
    const Map& map = intel_.map;
    const Cell cell = foe.unit.cell;
    Threat threat{view_.rules.paceOf(foe.unit.type, view_.enemyWeather())};
    for (const Cell stand : walkFrom(cell, threat.pace, map.passable(), map.forests))
        threat.fieldOfFire |= fieldOfFire(stand, view_.rules.units[foe.unit.type].range, map.mountains);

    threat.seenFrom = CellSet::of(cell).surrounded();
    const bool inTheOpen = view_.weather != Weather::Fog && view_.chart.at(cell) == Terrain::Plains;
    if (foe.inSight && !view_.watched.contains(cell))
        threat.seenFrom = view_.layout().cells(); // Its own attack has given it away.
    else if (inTheOpen)
        threat.seenFrom |=
            cellsInSight(CellSet::of(cell), view_.layout().cells(), view_.chart.sightBlockers());
    return threat;
}

CellSet Skirmish::foesVisibleFrom(CellSet eyes) const
{
    CellSet visible;
    for (std::size_t index = 0; index < threats_.size(); ++index) {
        if (threats_[index].seenFrom.intersects(eyes))
            visible.insert(intel_.foes[index].unit.cell);
    }
    return visible;
}

CellSet Skirmish::aimFrom(UnitType type, Cell cell)
{
    if (type != UnitType::Artillery)
        return CellSet::of(cell).grown();
    std::optional<CellSet>& field = gunFields_[cell];
    if (!field) {
        const CellSet unexplored = view_.chart.unexplored() - CellSet::of(cell).surrounded();
        field = fieldOfFire(cell, view_.rules.units.artillery.range, intel_.map.mountains | unexplored);
    }
    return *field;
}

int Skirmish::attack(const Deployment& deployment, const std::optional<Attack>& opening, CellSet& exposed)
{
    const CellSet visible = foesVisibleFrom(ours_.targets()) | CellSet::of(view_.enemyBase());
    int dealt = 0;
    if (opening) {
        dealt +=
            theirs_.suffer({opening->target, opening->block}, damage_[view_.unitAt(opening->from)->type]);
        exposed.insert(opening->from);
    }
    for (const std::size_t index : firingOrder_) {
        const Unit& unit = view_.units[index];
        const Cell cell = deployment[index];
        if (unit.hasAttacked || exposed.contains(cell)) {
            exposed.insert(cell);
        } else if (const CellSet targets = aimFrom(unit.type, cell) & visible & theirs_.targets();
                   !targets.empty()) {
            dealt +=
                theirs_.suffer(theirs_.bestShot(targets, unit.type, damage_[unit.type]), damage_[unit.type]);
            exposed.insert(cell);
        }
    }
    return dealt;
}

int Skirmish::reply(CellSet exposed)
{
    const CellSet visible = spottable_ | exposed | CellSet::of(view_.ownBase());
    CellSet closed = intel_.map.mountains; // And the cells from which a foe has already struck.
    int taken = 0;
    for (std::size_t index = 0; index < threats_.size(); ++index) {
        const Foe& foe = intel_.foes[index];
        CellSet targets = threats_[index].fieldOfFire & visible & ours_.targets();
        if (targets.empty() || !theirs_.units().contains(foe.unit.cell))
            continue;
        CellSet stands;
        if (foe.unit.type != UnitType::Artillery) {
            stands = walkFrom(foe.unit.cell, threats_[index].pace,
                              view_.layout().cells() - closed - ours_.targets(), intel_.map.forests);
            targets = targets & stands.grown();
            if (targets.empty())
                continue;
        }
        const Shot shot = ours_.bestShot(targets, foe.unit.type, foe.unit.attack);
        taken += ours_.suffer(shot, foe.unit.attack) * foe.beliefPercent / 100;
        stands = stands & CellSet::of(shot.target).grown();
        if (!stands.empty())
            closed.insert(stands.contains(foe.unit.cell) ? foe.unit.cell : stands.front());
    }
    return taken;
}

Exchange Skirmish::fight(const Deployment& deployment, const std::optional<Attack>& opening)
{
    ours_ = freshOurs_;
    theirs_ = freshTheirs_;
    ours_.arrange(deployment);
    CellSet exposed;
    const int dealt = attack(deployment, opening, exposed);
    return {dealt, theirs_.defeated() ? 0 : reply(exposed)};
}

} // namespace gridfire::war
