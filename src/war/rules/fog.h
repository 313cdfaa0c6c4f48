#pragma once

// The fog of war: the one place where truth becomes a side's knowledge.

#include "war/rules/events.h"
#include "war/rules/state.h"

namespace gridfire::war {

/// Brings both sides' knowledge up to date with the position, and tells each what is new.
void lookAround(State& state, Events& events);

/// Whether the side could see that enemy unit when it last looked around.
bool sees(const Side& side, UnitId enemy);

/// The enemies that were last seen on those cells are known to have left them.
void dropGhostsOn(CellSet cells, std::vector<Contact>& contacts);

} // namespace gridfire::war
