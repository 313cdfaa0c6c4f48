#pragma once

#include "war/rules/rules.h"

namespace gridfire::war {

enum class Stance {
    Wander,  ///< Drifts towards the enemy base, and fights only what it bumps into.
    Advance, ///< Makes for the enemy base, and turns aside for any target it can reach.
    Hold,    ///< Scouts its own quarter of the map, then waits there behind a screen.
    Rush,    ///< Makes for the enemy base, and turns aside for nothing.
};

enum class Aim {
    AtRandom,  ///< But at the base if it can.
    Costliest, ///< Then the nearest.
    Focused,   ///< Where it destroys most, or comes closest to it.
    BaseFirst, ///< Otherwise focused.
};

enum class Buying { InTurn, ByLot };

/// The fixed habits of a player that does not search.
struct Doctrine {
    PerUnitType<int> mix; ///< The ratio in which it builds.
    Stance stance = Stance::Advance;
    Aim aim = Aim::Focused;
    int armyLimit = 0;
    int upgradePercent = 0; ///< See upgradeDue().
    Buying buying = Buying::InTurn;
    int settlers = 0;      ///< How many soldiers it keeps for villages, whatever its mix.
    int dawdlePercent = 0; ///< How often a unit with no target forgets villages and the centre, and drifts.
};

} // namespace gridfire::war
