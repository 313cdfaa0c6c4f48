#include "war/ai/destinations.h"

#include "war/rules/paths.h"
#include "war/rules/sight.h"

namespace gridfire::war {
namespace {

constexpr int kRoundsPerPlan = 12;
constexpr int kRaiders = 2;
// How far out a lane swings. At 100 it follows the edges of a square map.
constexpr int kFlankPercent = 50;
constexpr int kRaidPercent = 90;

constexpr int kHomeGround = 6; // An enemy this many steps from the base is always an intruder.
constexpr int kFirmBelief = 50;
// In a scenario, in the units of Weights.
constexpr int kHolding = 3000;
constexpr int kArrival = 20'000;
constexpr int kRunnersHaste = 3;

/// The foes that are near the base, or have got level with the leading gun.
CellSet intrudersOf(const Observation& view, const Intel& intel, CellSet guns)
{
    if (view.standingBase(view.seat).empty())
        return {};
    const PerCell<int> fromHome = stepsTo(CellSet::of(view.ownBase()), intel.map);
    int lead = 0;
    for (const Cell gun : intel.purpose.kind == Purpose::Kind::Occupy ? CellSet() : guns)
        lead = std::max(lead, fromHome[gun]);
    return unionOf(intel.foes, [&](const Foe& foe) {
        const bool intrudes = fromHome[foe.unit.cell] <= std::max(kHomeGround, lead);
        return foe.beliefPercent >= kFirmBelief && intrudes ? CellSet::of(foe.unit.cell) : CellSet();
    });
}

/// The steps from each cell to one where such a unit serves the purpose.
PerCell<int> stepsToServe(UnitType type, const Observation& view, const Intel& intel)
{
    const Purpose& purpose = intel.purpose;
    if (purpose.kind == Purpose::Kind::Guard)
        return stepsTo(view.layout().around(purpose.cells).grown(), intel.map);
    if (!purpose.wantsThere(type))
        return stepsTo(fieldsOfFire(purpose.cells, view.rules.units[type], intel.map.opaque()), intel.map);
    return stepsTo(purpose.vacantCells(view), intel.map);
}

/// The villages, not yet the enemy's, that one of its soldiers could reach in a turn.
CellSet villagesAtRisk(const Observation& view, const Intel& intel)
{
    CellSet reach;
    for (const Foe& foe : intel.foes) {
        if (takesVillages(foe.unit.type) && foe.beliefPercent >= kFirmBelief) {
            reach |= walkFrom(foe.unit.cell, view.rules.paceOf(foe.unit.type, view.enemyWeather()),
                              intel.map.passable(), intel.map);
        }
    }
    return reach & (view.layout().villages - view.villages[opponentOf(view.seat)]);
}

class Surveyor {
public:
    Surveyor(const Observation& view, const Intel& intel, const Weights& weights, Seed seed)
        : view_(view), intel_(intel), weights_(weights), strategy_(view, seed),
          villageOf_(assignVillages(view, intel.map)), atRisk_(villagesAtRisk(view, intel)),
          guns_(cellsOf(view.units, [](const Unit& unit) { return isGun(unit.type); })),
          toGuns_(stepsTo(guns_, intel.map))
    {
        const CellSet intruders = intrudersOf(view, intel, guns_);
        for (const UnitType type : kUnitTypes) {
            toPurpose_[type] = stepsToServe(type, view, intel);
            toDefend_[type] =
                stepsTo(fieldsOfFire(intruders, view.rules.units[type], intel.map.opaque()), intel.map);
        }
        Random luck(seed, "war whim", view.round);
        for (const Cell cell : view.layout().cells())
            whims_[cell] = luck.below(weights.whim + 1);
    }

    std::vector<Destination> destinationsOf(const Unit& unit) const
    {
        const Map& map = intel_.map;
        const std::optional<Cell> village =
            intel_.purpose.runs[unit.type] ? std::nullopt : villageOf_[unit.cell];
        const PerCell<int> toVillage = village ? stepsTo(CellSet::of(*village), map) : PerCell<int>();
        const CellSet open = (openGround(view_) | cellsOf(view_.units)) - map.impassable();
        std::vector<Destination> destinations;
        for (const Cell cell : walkFrom(unit.cell, stepsLeft(unit, view_.rules, view_.weather), open, map)) {
            const int errand = (toVillage[unit.cell] - toVillage[cell]) * weights_.errand;
            destinations.push_back(
                {cell, groundWorth(unit, cell) + (village ? errand : advanceWorth(unit, cell))});
        }
        std::ranges::stable_sort(destinations, std::greater(), &Destination::worth);
        return destinations;
    }

private:
    int progressOf(const Unit& unit, Cell cell, const PerUnitType<PerCell<int>>& toGo) const
    {
        const int steps = toGo[unit.type][unit.cell] - toGo[unit.type][cell];
        return steps * weights_.advance[unit.type] * intel_.nervePercent / 100;
    }

    /// Back to meet an intruder, or else towards its purpose, in its lane and near the guns.
    int advanceWorth(const Unit& unit, Cell cell) const
    {
        const int back = toDefend_[unit.type][unit.cell];
        if (!strategy_.isRaider(unit) && back < toPurpose_[unit.type][unit.cell] &&
            back <= weights_.recall * view_.rules.units[unit.type].move)
            return progressOf(unit, cell, toDefend_);
        if (intel_.purpose.runs[unit.type])
            return kRunnersHaste * progressOf(unit, cell, toPurpose_);
        int worth = progressOf(unit, cell, toPurpose_) - strategy_.offLane(unit, cell) * weights_.lane / 100;
        if (!isGun(unit.type) && !guns_.empty() && !strategy_.isRaider(unit))
            worth -= std::max(0, toGuns_[cell] - weights_.leash) * weights_.straying;
        return worth;
    }

    /// What the cell itself gives, wherever the unit is bound.
    int groundWorth(const Unit& unit, Cell cell) const
    {
        int worth = whims_[cell];
        if (intel_.map.cover().contains(cell) && !kUnitTable[unit.type].crushesGround)
            worth += weights_.worth[unit.type] * weights_.coverPercent / 100;
        if (const UnitStats& stats = view_.rules.units[unit.type]; stats.sight > 0) {
            const CellSet hidden = view_.chart.unexplored() | intel_.map.cover();
            worth += weights_.spying * (closeSight(cell, stats, intel_.map.opaque()) & hidden).size();
        }
        if (view_.extras.centre && view_.layout().centre().contains(cell))
            worth += weights_.centre;
        if (view_.layout().villages.contains(cell))
            worth += villageWorth(unit, cell);
        if (intel_.purpose.kind == Purpose::Kind::Occupy && intel_.purpose.cells.contains(cell))
            worth += goalCellWorth(unit);
        if (view_.layout().buildCells(view_.seat).contains(cell))
            worth -= weights_.blocking;
        if (cell != unit.cell)
            worth -= weights_.restlessness + (cell == unit.cameFrom ? weights_.turningBack : 0);
        return worth;
    }

    int goalCellWorth(const Unit& unit) const
    {
        const Purpose& purpose = intel_.purpose;
        if (purpose.isARace())
            return purpose.runs[unit.type] ? kArrival : -kHolding;
        return purpose.wantsThere(unit.type) ? kHolding * intel_.nervePercent / 100 : 0;
    }

    int villageWorth(const Unit& unit, Cell cell) const
    {
        const int guarding = atRisk_.contains(cell) ? weights_.garrison : 0;
        if (!view_.villages[view_.seat].contains(cell))
            return takesVillages(unit.type) ? weights_.capture : guarding - weights_.blocking;
        const int fullHp = view_.statsOf(unit.type).hp;
        return guarding + weights_.worth[unit.type] * std::min(view_.rules.villageHealing, fullHp - unit.hp) /
                              fullHp / 2;
    }

    const Observation& view_;
    const Intel& intel_;
    const Weights& weights_;
    Strategy strategy_;
    PerCell<std::optional<Cell>> villageOf_;
    CellSet atRisk_;
    CellSet guns_;
    PerCell<int> toGuns_;
    PerUnitType<PerCell<int>> toPurpose_;
    PerUnitType<PerCell<int>> toDefend_;
    PerCell<int> whims_;
};

} // namespace

Strategy::Strategy(const Observation& view, Seed seed) : view_(view)
{
    Random luck(seed, "war plan", (view.round - 1) / kRoundsPerPlan);
    approach_ = luck.pick(std::array{Approach::Push, Approach::Flank, Approach::Raid});
    wing_ = luck.pick(std::array{-1, 1});
    for (const Unit& unit : view.units) {
        if (approach_ == Approach::Raid && !view.scenario && unit.type == UnitType::Tank &&
            raiders_.size() < kRaiders)
            raiders_.insert(unit.cell);
    }
}

int Strategy::offLane(const Unit& unit, Cell cell) const
{
    // A scenario's own ground says which way to go.
    if (view_.scenario)
        return 0;
    const int swing = isRaider(unit) ? kRaidPercent : approach_ == Approach::Flank ? kFlankPercent : 0;
    // Along and across the line between the bases, both scaled by its length.
    const Cell axis = view_.enemyBase() - view_.ownBase();
    const Cell place = cell - view_.ownBase();
    const int whole = axis.x * axis.x + axis.y * axis.y;
    const int along = std::clamp(place.x * axis.x + place.y * axis.y, 0, whole);
    const int across = place.x * axis.y - place.y * axis.x;
    const int wanted = wing_ * swing * std::min(along, whole - along);
    return std::abs(100 * across - wanted) / std::max(std::abs(axis.x), std::abs(axis.y));
}

std::vector<std::vector<Destination>> surveyDestinations(const Observation& view, const Intel& intel,
                                                         const Weights& weights, Seed seed)
{
    const Surveyor surveyor(view, intel, weights, seed);
    return mapped(view.units, [&](const Unit& unit) { return surveyor.destinationsOf(unit); });
}

} // namespace gridfire::war
