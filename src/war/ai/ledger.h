#pragma once

#include "war/rules/observation.h"

namespace gridfire::war {

/// What a side can work out of both sides' means, in resources.
struct Ledger {
    int army = 0;  ///< What its own units cost.
    int own = 0;   ///< All that it has earned, less what it has lost.
    int enemy = 0; ///< The same for the enemy, as far as it has seen.
};

Ledger ledgerOf(const Observation& view);

/// Whether the observing side, having ended its turn, sees no way left to win. Every level judges alike, and
/// none gives up a scenario.
bool isHopeless(const Observation& view);

} // namespace gridfire::war
