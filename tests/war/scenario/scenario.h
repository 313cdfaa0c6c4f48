#pragma once

#include "record/record.h"
#include "war/play/new_game.h"
#include "war/record/body.h"

#include <string_view>

namespace gridfire::test {

/// On plains, this leaves the person to build in round 4. Its tank on E5 sees enemy tanks on F6 and F5, and
/// so does its artillery on D3, four steps from F5. Its soldier is on A2.
inline constexpr std::string_view kContact =
    "build artillery B2, build tank B1, build soldier A2, move B2 C2, move B1 B4, end,"
    "build tank I9, build tank J9, move I9 H7, move J9 J6, end,"
    "move C2 C3, move B4 E4, end,"
    "move H7 G7, move J6 H6, end,"
    "move C3 D3, move E4 E5, end,"
    "move G7 F6, move H6 F5, end";

/// On plains, this leaves the first seat to move, with a tank on J9 whose next shot at J10 wins.
std::string oneShotFromVictory();

/// A game against the recruit with no extras, the person starting, after both sides' moves as given,
/// separated by commas. Throws if one is not legal.
storage::Record warScenario(std::string_view moves, const war::Map& map = {});

/// The same between Anna, in the first seat, and Boris.
storage::Record twoPeopleScenario(std::string_view moves);

/// The record's moves in the same form.
std::string warMovesOf(const storage::Record& record);

/// "B7".
Cell warCell(std::string_view name);

} // namespace gridfire::test
