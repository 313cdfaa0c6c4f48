#pragma once

#include "common/random.h"
#include "war/ai/doctrine.h"
#include "war/ai/plan.h"

namespace gridfire::war {

/// The next batch of a player that follows a doctrine, one unit at a time and with no look ahead:
/// its purchases, or else its marches, or else its attacks and the end of the turn.
Orders ordersByDoctrine(const Doctrine& doctrine, const Observation& view, Seed seed);

} // namespace gridfire::war
