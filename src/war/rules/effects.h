#pragma once

// What each move does to the state. The move must be legal: Game::apply() checks that first.

#include "war/rules/events.h"
#include "war/rules/state.h"

namespace gridfire::war {

void endGame(State& state, Outcome outcome, Events& events);

// A side's orders, in effects.cpp.
void perform(State& state, Seat seat, const Build& build, Events& events);
void perform(State& state, Seat seat, const Upgrade& upgrade, Events& events);
void perform(State& state, Seat seat, const March& march, Events& events);
void perform(State& state, Seat seat, const Attack& attack, Events& events);
void perform(State& state, Seat seat, const Surrender& surrender, Events& events);

// The passing of turns and rounds, in rounds.cpp.
void perform(State& state, Seat seat, const EndTurn& end, Events& events);
void perform(State& state, Seat seat, const Chance& chance, Events& events);

} // namespace gridfire::war
