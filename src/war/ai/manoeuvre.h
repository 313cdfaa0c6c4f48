#pragma once

#include "war/ai/intel.h"
#include "war/rules/move.h"

#include <stop_token>
#include <vector>

namespace gridfire::war {

/// Searches for the best cell for every unit at once, and returns the marches that lead there in an
/// order in which each is legal. The work is bounded by the number of units, never by time. After a
/// stop request the answer is legal but poor.
std::vector<March> searchMarches(const Observation& view, const Intel& intel, const Weights& weights,
                                 Seed seed, const std::stop_token& stop);

} // namespace gridfire::war
