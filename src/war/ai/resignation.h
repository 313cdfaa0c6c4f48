#pragma once

#include "war/rules/observation.h"

namespace gridfire::war {

/// Whether the observing side, having ended its turn, sees no way left to win. Every level judges alike, and
/// none gives up a scenario.
bool isHopeless(const Observation& view);

} // namespace gridfire::war
