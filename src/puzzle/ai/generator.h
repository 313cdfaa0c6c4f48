#pragma once

#include "common/random.h"
#include "puzzle/rules/puzzle.h"

namespace gridfire::puzzle {

/// The sides of the square grids that Gridfire makes.
inline constexpr std::array kSides{6, 8, 10};

/// No supposition in a puzzle that Gridfire makes has a longer chain, its dead end included.
inline constexpr int kLongestChain = 5;

/// With the usual fleet for one of kSides, nothing given and every total hidden.
Puzzle blankPuzzle(int side);

/// A puzzle with one solution that needs the reasoning of `grade` and no more. Its suppositions are of one
/// cell, short and never nested. `side` is one of kSides.
///
/// A seed gives the same puzzle on every machine, but maybe not in the next release: store the puzzle.
Puzzle generate(int side, Grade grade, Seed seed);

} // namespace gridfire::puzzle
