#pragma once

// What the editor does to a set-up, which always has a scenario here. The result may have faults.

#include "war/rules/state.h"

namespace gridfire::war {

struct VillageBrush {};
/// Takes away what lies uppermost: a unit, a base, or else the ground.
struct Eraser {};
struct BaseBrush {
    Seat seat = Seat::First;
};
struct UnitBrush {
    Seat seat = Seat::First;
    StartingUnit unit;
};
struct GoalBrush {
    Seat seat = Seat::First;
    std::size_t goal = 0;
    bool marks = true; ///< Otherwise it clears the mark.
};
using Brush = std::variant<Terrain, VillageBrush, Eraser, BaseBrush, UnitBrush, GoalBrush>;

/// No units and no goals, and the resources that the rules give a side with a base.
Scenario usualScenarioOf(const Setup& setup);

/// `mirrored` does the same for the other side, half a turn away. Goals are never mirrored.
void paint(Setup& setup, Cell cell, const Brush& brush, bool mirrored);
/// Rows and columns come and go in the middle, so symmetry holds and no piece falls off an edge.
void resize(Setup& setup, BoardSize size);
/// Makes the other half of the map, its base and its army the image of that side's.
void mirror(Setup& setup, Seat from);

/// Brings into line with a change all that depends on it. What was as usual before stays so: a side that is
/// given a base gets an income.
void settle(Setup& changed, const Setup& before);
/// It need have no scenario.
Setup startedBy(const Setup& setup, Seat starter);

} // namespace gridfire::war
