#pragma once

// The fog of war: the one place where truth becomes a side's knowledge.

#include "war/rules/events.h"
#include "war/rules/state.h"

namespace gridfire::war {

/// Brings both sides' knowledge up to date with the position, and tells each what is new.
void lookAround(State& state, Events& events);

/// Whether the side could see that enemy unit when it last looked around.
bool sees(const Side& side, UnitId enemy);

/// Drops the ghosts on cells that the side can see to be empty. Called as its turn ends, so that
/// an enemy that walked out of sight leaves a mark for one turn.
void dropStaleGhosts(Knowledge& knowledge);

} // namespace gridfire::war
