#pragma once

#include "battleship/ai/layouts/layout_problem.h"
#include "battleship/rules/hit_map.h"

namespace gridfire::battleship {

/// A weight for each bit of a problem. Empty where all cells are alike.
using BitWeights = std::vector<double>;

/// One of the eight ways to turn and mirror a board.
struct Facing {
    bool mirrorX = false;
    bool mirrorY = false;
    bool transpose = false;
};

/// A position of the game as a LayoutProblem, with the way back from its bits to the board's cells.
class BoardProblem {
public:
    static constexpr int kViews = 8;

    /// The ships still in the dock, in the water that those placed leave them.
    BoardProblem(const Rules& rules, const Draft& placed, Facing view = {});

    /// The ships afloat. Positions that mirror each other get the same problem, and so share a cache entry.
    /// Where a position is its own mirror image, `firstView` decides which way round the problem lies.
    explicit BoardProblem(const HitMap& map, int firstView = 0);

    BoardSize board() const { return board_; }
    const LayoutProblem& problem() const { return problem_; }

    Cell cellOf(int bit) const;
    Ship shipOf(const Berth& berth) const;

    /// One of the grids of Habits, with 1 for neutral. A grid for another board counts as empty.
    BitWeights weightsOf(const Grid<int>& habit) const;

private:
    Cell mirrored(Cell cell) const;
    int bitOf(Cell cell) const;

    BoardSize board_;
    Facing view_;
    LayoutProblem problem_;
};

} // namespace gridfire::battleship
