#pragma once

#include "common/grid.h"

namespace gridfire::battleship {

/// How often a player used each cell, beside how often one with no habits would have.
class CellUsage {
public:
    explicit CellUsage(BoardSize board) : seen_(board), expected_(board), variance_(board) {}

    /// Takes in one game, in which a cell was `used` or not, and had this `chance` to be.
    void add(Cell cell, bool used, double chance);

    /// A grid of Habits: seen over expected, shrunk towards neutral by the share of the difference that
    /// chance would explain. Empty if it would explain all.
    Grid<int> weights() const;

private:
    /// Chi-square for each cell.
    double surprise() const;

    Grid<double> seen_;
    Grid<double> expected_;
    Grid<double> variance_;
};

} // namespace gridfire::battleship
