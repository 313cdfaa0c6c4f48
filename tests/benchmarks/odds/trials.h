#pragma once

#include "battleship/rules.h"

// Each prints its figures on standard output.
namespace gridfire::battleship {

/// The shots that each level needs against uniform fleets.
void tryShooting(const Rules& rules, int games);

/// The shots that a captain needs against the admiral's fleets, with and without having studied them.
void tryPlacing(const Rules& rules, int games);

/// The shots that the admiral needs against players with and without habits, after ten games with each.
void tryLearning(const Rules& rules, int games);

} // namespace gridfire::battleship
