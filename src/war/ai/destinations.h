#pragma once

#include "war/ai/intel.h"

#include <vector>

namespace gridfire::war {

/// A cell on which a unit could end its move, and what standing there is worth apart from any fight.
struct Destination {
    Cell cell;
    int worth = 0;
};

/// For each unit, its own cell and all that it could reach if its friends made way, best first.
std::vector<std::vector<Destination>> surveyDestinations(const Observation& view, const Intel& intel,
                                                         const Weights& weights, Seed seed);

} // namespace gridfire::war
