#pragma once

#include "battleship/rules/fleet.h"
#include "battleship/rules/habits.h"

#include <vector>

// A style weights each layout by a product: one factor for each ship's berth, and one for each pair of ships
// that touch. No factor is 0, so a fleet that breaks a style in one place still counts towards it.
namespace gridfire::battleship {

/// The factor for two ships that touch, at a corner too, in a style that keeps gaps.
inline constexpr double kTouchDespiteGaps = 0.04;

/// A haunt made definite.
struct Leaning {
    Haunt haunt = Haunt::Anywhere;
    int side = 0;    ///< For Haunt::Side: left, top, right or bottom.
    double part = 1; ///< Of the haunt's share.
};

/// One for each haunt, and four for Haunt::Side.
std::vector<Leaning> allLeanings();

/// The factor for a ship's berth. `favourites` is Habits::ships.
double likingFor(const Ship& ship, const Leaning& leaning, const Rules& rules, const Grid<int>& favourites);

/// How much likelier than usual a style that keeps gaps makes the ships of `known`: their places towards each
/// other, and that no other ship touches them.
double evidenceOfGaps(const Rules& rules, const Draft& known);

} // namespace gridfire::battleship
