#pragma once

#include "common/random.h"
#include "puzzle/rules/grade.h"
#include "puzzle/rules/puzzle.h"

#include <stop_token>

namespace gridfire::puzzle {

/// The sides of the square grids that Gridfire makes.
inline constexpr std::array kSides{6, 8, 10};

/// No supposition in a puzzle that Gridfire makes has a longer chain, its dead end included.
inline constexpr int kLongestChain = 5;

/// The usual fleet for one of kSides, longest first.
std::vector<int> fleetFor(int side);
/// With that fleet, nothing given and every total hidden.
Puzzle blankPuzzle(int side);

/// A puzzle with one solution that needs the reasoning of `grade` and no more. Its suppositions are of one
/// cell, short and never nested. `side` is one of kSides. Empty only if stopped.
///
/// A seed gives the same puzzle on every machine, but maybe not in the next release: store the puzzle.
std::optional<Puzzle> generate(int side, Grade grade, Seed seed, const std::stop_token& stop = {});

} // namespace gridfire::puzzle
