#pragma once

#include "puzzle/rules/puzzle.h"

namespace gridfire::puzzle {

/// How a line's marks stand to its total. A hidden total is always Open.
enum class Tally {
    Open,
    Met,
    Exceeded,
    Starved, ///< So much of the line is water that the total cannot be met.
};

Tally tallyOf(const Puzzle& puzzle, const Marks& marks, Line line);

/// A rule that the marks break, as anyone can see without knowing the solution.
struct Breach {
    enum class Kind {
        Touching,   ///< Two ship cells meet at a corner.
        WrongShape, ///< The neighbours of a given piece do not suit it.
        TooLong,    ///< A run is longer than any ship.
        TooMany,    ///< There are more whole ships of one length than the fleet has.
    };

    Kind kind = Kind::Touching;
    std::vector<Cell> cells;
};

/// All that a page shows of the marks. It never gives the solution away.
struct Progress {
    Grid<Piece> pieces;      ///< Each ship cell has the shape that its neighbours settle, or else is a Part.
    std::vector<Ship> whole; ///< Runs that cannot grow: closed at both ends, or as long as the longest ship.
    std::vector<bool> found; ///< For each ship of Puzzle::fleet.
    std::vector<Breach> breaches; ///< Not those of the totals, which tallyOf() gives.
    bool solved = false;          ///< Every ship's cell is marked. The water need not be.

    bool breaksARule(Cell cell) const;
};

/// Once the puzzle is solved, unknown cells count as water, in `pieces` too.
Progress progressOf(const Puzzle& puzzle, const Marks& marks);

} // namespace gridfire::puzzle
