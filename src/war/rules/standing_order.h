#pragma once

// Standing orders save clicks and are no part of the rules: each is carried out as ordinary moves, planned
// from the person's own observation.

#include "war/rules/unit.h"

#include <map>

namespace gridfire::war {

enum class OrderKind {
    March,   ///< Ends when the enemy is near.
    Advance, ///< Fights what it meets, and then goes on.
};

struct StandingOrder {
    Cell to;
    OrderKind kind = OrderKind::March;
    bool loose = false; ///< The cell was picked for the unit, and one nearby will do if it is a mountain.
    bool operator==(const StandingOrder&) const = default;
};

using StandingOrders = std::map<UnitId, StandingOrder>;

} // namespace gridfire::war
