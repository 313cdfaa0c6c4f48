#pragma once

#include "battleship/ai/layouts/layout_problem.h"
#include "battleship/rules/fleet.h"
#include "battleship/rules/habits.h"
#include "common/random.h"

// Throughout, the rules must pass checkRules. Nothing here takes more than some tens of milliseconds.
namespace gridfire::battleship {

/// Whether the fleet can be laid out. If it Fits, the functions below never fail to do so.
Fit checkFit(const Rules& rules);

/// Whether the ships still in the dock fit around those placed. An illegal draft CannotFit.
Fit checkFit(const Rules& rules, const Draft& draft);

/// Places the ships still in the dock, and leaves the others where they are. Every way to do that is equally
/// likely, unless the board is so crowded that one has to be searched for. Nothing unless it Fits.
std::optional<Fleet> completeFleet(const Rules& rules, const Draft& draft, Random& random);

/// completeFleet for an empty board.
std::optional<Fleet> randomFleet(const Rules& rules, Random& random);

/// The fleet of a computer player: random, except that the admiral hides its ships ("Place cleverly"), and
/// keeps them from where its opponent tends to shoot first.
std::optional<Fleet> placeFleet(Level level, const Rules& rules, Seed seed, const Habits& habits = {});

} // namespace gridfire::battleship
