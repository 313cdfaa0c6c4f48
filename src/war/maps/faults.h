#pragma once

// What keeps a scenario from being played. The reader refuses the first, and the editor shows them all.

#include "war/rules/state.h"

namespace gridfire::war {

enum class FaultKind {
    TwoWeathers,
    // Of a side:
    NoArmy,
    TooManyUnits,
    CellTaken,
    // Of a unit:
    UnitNotInRules,
    UnitOnBadGround,
    // Of a goal:
    NoCells,
    GoalOnBadGround,
    TooFewRounds,
    GoalOnEnemyBase,
    NoBaseToDestroy,
    NothingToDestroy,
    AlreadyThere,
    TooFewToReach,
    TooFewToHold,
    OutOfReach, ///< No unit can get there in time. Such a scenario can be played, and lost.
};

struct Fault {
    FaultKind kind = FaultKind::NoArmy;
    Seat seat = Seat::First;
    CellSet cells;
    std::size_t index = 0; ///< Of the unit or the goal.
};

constexpr int mostStartingUnits(const Rules& rules)
{
    return rules.armyLimit > 0 ? rules.armyLimit : 64;
}

/// The set-up must have a scenario. Its ground is not judged: see cellsAtFault().
std::vector<Fault> faultsOf(const Setup& setup);

} // namespace gridfire::war
