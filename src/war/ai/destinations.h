#pragma once

#include "war/ai/intel.h"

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

/// A cell on which a unit could end its move, and what standing there is worth apart from any fight.
struct Destination {
    Cell cell;
    int worth = 0;
};

/// For each unit, its own cell and all that it could reach if its friends made way, best first.
std::vector<std::vector<Destination>> surveyDestinations(const Observation& view, const Intel& intel,
                                                         const Weights& weights, Seed seed);

} // namespace gridfire::war
