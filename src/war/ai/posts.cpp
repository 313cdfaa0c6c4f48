#include "war/ai/posts.h"

#include "war/paths.h"
#include "war/sight.h"

#include <algorithm>

namespace gridfire::war {
namespace {

constexpr int kHomeGround = 6; // An enemy this many steps from the base is always an intruder.
constexpr int kFirmBelief = 50;

/// The foes that are near the base, or have got level with the leading gun.
CellSet intrudersOf(const Observation& view, const Intel& intel, CellSet guns)
{
    const PerCell<int> fromHome = stepsTo(CellSet::of(view.ownBase()), intel.map);
    int lead = 0;
    for (const Cell gun : guns)
        lead = std::max(lead, fromHome[gun]);
    CellSet intruders;
    for (const Foe& foe : intel.foes) {
        const int depth = fromHome[foe.unit.cell];
        if (foe.beliefPercent >= kFirmBelief && depth <= std::max(kHomeGround, lead))
            intruders.insert(foe.unit.cell);
    }
    return intruders;
}

/// The steps from each cell to one from which a unit of that range could hit an objective.
PerCell<int> stepsToFire(CellSet objectives, int range, const Map& map)
{
    CellSet positions;
    for (const Cell objective : objectives)
        positions |= fieldOfFire(objective, range, map.mountains);
    return stepsTo(positions, map);
}

class Surveyor {
public:
    Surveyor(const Observation& view, const Intel& intel, const Weights& weights)
        : view_(view), intel_(intel), weights_(weights)
    {
        for (const Unit& unit : view.units) {
            if (unit.type == UnitType::Artillery)
                guns_.insert(unit.cell);
        }
        toGuns_ = stepsTo(guns_, intel.map);
        const CellSet intruders = intrudersOf(view, intel, guns_);
        for (const UnitType type : kUnitTypes) {
            toBase_[type] =
                stepsToFire(CellSet::of(view.enemyBase()), view.rules.units[type].range, intel.map);
            toDefend_[type] = stepsToFire(intruders, view.rules.units[type].range, intel.map);
        }
    }

    int worthOf(const Unit& unit, Cell cell) const
    {
        const bool defends =
            toDefend_[unit.type][unit.cell] < toBase_[unit.type][unit.cell] &&
            toDefend_[unit.type][unit.cell] <= weights_.recall * view_.rules.units[unit.type].move;
        const PerCell<int>& toGo = defends ? toDefend_[unit.type] : toBase_[unit.type];
        int worth = (toGo[unit.cell] - toGo[cell]) * weights_.advance[unit.type] * intel_.nervePercent / 100;
        if (unit.type != UnitType::Artillery && !guns_.empty() && !defends)
            worth -= std::max(0, toGuns_[cell] - weights_.leash) * weights_.straying;
        if (intel_.map.forests.contains(cell) && unit.type != UnitType::Tank)
            worth += weights_.worth[unit.type] * weights_.coverPercent / 100;
        if (view_.extras.centre && view_.layout().centre().contains(cell))
            worth += weights_.centre;
        if (view_.layout().buildCells(view_.seat).contains(cell))
            worth -= weights_.blocking;
        if (cell != unit.cell)
            worth -= weights_.restlessness + (cell == unit.cameFrom ? weights_.turningBack : 0);
        return worth;
    }

private:
    const Observation& view_;
    const Intel& intel_;
    const Weights& weights_;
    CellSet guns_;
    PerCell<int> toGuns_;
    PerUnitType<PerCell<int>> toBase_;
    PerUnitType<PerCell<int>> toDefend_;
};

} // namespace

std::vector<std::vector<Post>> surveyPosts(const Observation& view, const Intel& intel,
                                           const Weights& weights)
{
    const Surveyor surveyor(view, intel, weights);
    const CellSet open = (openGround(view) | cellsOf(view.units)) - intel.map.mountains;
    std::vector<std::vector<Post>> all;
    for (const Unit& unit : view.units) {
        std::vector<Post>& posts = all.emplace_back();
        for (const Cell cell :
             walkFrom(unit.cell, stepsLeft(unit, view.rules, view.weather), open, intel.map.forests))
            posts.push_back({cell, surveyor.worthOf(unit, cell)});
        std::stable_sort(posts.begin(), posts.end(),
                         [](const Post& a, const Post& b) { return a.worth > b.worth; });
    }
    return all;
}

} // namespace gridfire::war
