#pragma once

#include "war/rules/events.h"
#include "war/rules/state.h"

namespace gridfire::war {

enum class Occasion { AfterMove, RoundEnds };

/// Puts a scenario's units in the field, and sets its tasks.
void deploy(State& state);

/// Brings the tasks up to date, and gives the outcome if a scenario is decided. Where both sides would win at
/// once, `mover` does.
std::optional<Outcome> judgeGoals(State& state, Seat mover, Occasion occasion, Events& events);

/// Whether the fall of the enemy's base is only one of the things that the seat has to bring about.
bool needsMoreThanTheBase(const State& state, Seat seat);

/// The weather that the scenario sets for a round. It must set some.
Weather scriptedWeather(const Scenario& scenario, int round);

} // namespace gridfire::war
