#pragma once

#include "common/names.h"
#include "games.h"

namespace gridfire::battleship {

/// Models of the order in which people search a board.
enum class Opening { Diagonals, Checkerboard, CentreFirst, RimFirst };
inline constexpr Names<Opening, 4> kOpeningNames{{"diagonals", "checkerboard", "centre first", "rim first"}};

/// Searches in that order, and finishes each ship that it finds as the sailor does. A `thrifty` one takes the
/// centre or the rim on one colour of the checkerboard first, as the other two openings always do.
Shooter personOpening(Opening opening, bool thrifty, BoardSize board, int game);

} // namespace gridfire::battleship
