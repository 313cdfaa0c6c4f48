#pragma once

// All that changes a state. A move must be legal: Game::apply() checks that first.

#include "war/rules/events.h"
#include "war/rules/state.h"

namespace gridfire::war {

void endGame(State& state, Outcome outcome, Events& events);

void perform(State& state, Seat seat, const Move& move, Events& events);

// The fog of war, in fog.cpp: the one place where truth becomes a side's knowledge.

/// Brings both sides' knowledge up to date with the position, and tells each what is new.
void lookAround(State& state, Events& events);

/// Whether the side could see that enemy unit when it last looked around.
bool sees(const Side& side, UnitId enemy);

/// The enemies that were last seen on those cells are known to have left them.
void dropGhostsOn(CellSet cells, std::vector<Contact>& contacts);

// Scenarios, in goals.cpp.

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
