#pragma once

#include "battleship/rules/rules.h"

// Each prints its figures on standard output.
namespace gridfire::battleship {

/// The shots that each level needs against uniform fleets.
void tryShooting(const Rules& rules, int games);

/// The shots that a captain needs against the admiral's fleets, with and without having studied them, and
/// that people's usual openings need.
void tryPlacing(const Rules& rules, int games);

/// The shots that the admiral needs against players with habits: at first, and after ten games with each.
void tryLearning(const Rules& rules, int games);

/// The shots that it would need against rim and packed fleets if it were told where all but the boats lie.
void tryKnowing(const Rules& rules, int games);

} // namespace gridfire::battleship
