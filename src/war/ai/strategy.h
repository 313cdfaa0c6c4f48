#pragma once

#include "common/random.h"
#include "war/rules/observation.h"

namespace gridfire::war {

enum class Approach {
    Push,  ///< The whole army takes the straight way.
    Flank, ///< The whole army swings out to one side.
    Raid,  ///< Two tanks go round by the edge, whatever the rest are doing.
};

/// The plan of a campaign. It is drawn from the seed, and drawn again every few rounds.
class Strategy {
public:
    /// Keeps a reference to the observation.
    Strategy(const Observation& view, Seed seed);

    Approach approach() const { return approach_; }
    bool isRaider(const Unit& unit) const { return raiders_.contains(unit.cell); }
    /// How far the cell is from the unit's lane between the bases, in hundredths of a step.
    int offLane(const Unit& unit, Cell cell) const;

private:
    const Observation& view_;
    Approach approach_;
    int wing_; // -1 or 1.
    CellSet raiders_;
};

} // namespace gridfire::war
