#pragma once

#include "war/rules/observation.h"

namespace gridfire::war {

// Ties between equal cells go to the first in reading order, which is "backwards" from one corner and
// "forwards" from the other. So the players always think from A1, and the second seat's view is turned round.

/// The same situation with the map turned half round and the seats exchanged.
Observation withSidesSwapped(Observation view);

/// The same order on the turned map.
Move withSidesSwapped(Move order, const Layout& layout);

} // namespace gridfire::war
