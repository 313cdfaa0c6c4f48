#pragma once

#include "common/random.h"
#include "war/ai/plan.h"
#include "war/ai/play_style.h"

namespace gridfire::war {

/// The next batch of a player that follows a script, one unit at a time and with no look ahead:
/// its purchases, or else its marches, or else its attacks and the end of the turn.
Orders ordersByScript(const Script& script, const Observation& view, Seed seed);

} // namespace gridfire::war
