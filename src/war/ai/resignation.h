#pragma once

#include "war/observation.h"

namespace gridfire::war {

/// Whether the observing side, having ended its turn, sees no way left to win. Every level judges alike.
bool isHopeless(const Observation& view);

} // namespace gridfire::war
