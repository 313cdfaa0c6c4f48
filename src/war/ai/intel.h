#pragma once

#include "war/ai/weights.h"
#include "war/observation.h"

#include <vector>

namespace gridfire::war {

/// An enemy that the general reckons with: one it sees, or one it remembers.
struct Foe {
    Sighting unit;
    int beliefPercent = 100;
    bool inSight = false;
};

/// What the general makes of an observation.
struct Intel {
    Map map;                ///< The chart, with unexplored cells filled in from their mirror images.
    std::vector<Foe> foes;  ///< One to a cell, guns first.
    int nervePercent = 100; ///< Above 100 when it is ahead or has waited long enough.
};

Intel gatherIntel(const Observation& view, const Weights& weights);

/// The steps from each cell to the nearest of `goals`, around mountains. kNoWay where there is none.
PerCell<int> stepsTo(CellSet goals, const Map& map);
inline constexpr int kNoWay = 100;

} // namespace gridfire::war
