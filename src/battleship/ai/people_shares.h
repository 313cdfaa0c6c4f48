#pragma once

#include "battleship/rules/rules.h"
#include "common/grid.h"

namespace gridfire::battleship {

/// The share of people's classic games in which a cell of the 10×10 board held a ship.
double peopleShareOf(Cell cell);

/// A weight for each cell, such that layouts of the classic fleet, counted by the product of their cells'
/// weights, have those shares. `rules` may keep the ships apart.
Grid<double> fitPeopleShares(const Rules& rules);

} // namespace gridfire::battleship
