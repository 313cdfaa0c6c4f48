#pragma once

#include "puzzle/rules/puzzle.h"

#include <span>
#include <string_view>

namespace gridfire::puzzle {

/// What one click, drag or hint marks, and one undo takes back.
using Move = std::vector<Decision>;

/// "ship B7 C7 water A1", with "clear" for a mark that is rubbed out.
std::string toText(const Move& move);
/// The caller checks that the cells may be marked.
std::optional<Move> parseMove(std::string_view text);

/// Whether the cell is on the grid, and not given.
bool mayMark(const Puzzle& puzzle, Cell cell);
Marks marksAfter(const Puzzle& puzzle, std::span<const Move> moves);

/// Water for the unknown cells of a line whose total is met. Empty for any other line.
Move waterFor(const Puzzle& puzzle, const Marks& marks, Line line);

/// Of the cells, the one whose present mark is the oldest, and how many moves came before that mark.
std::pair<Cell, int> oldestMark(std::span<const Move> moves, const std::vector<Cell>& cells);

} // namespace gridfire::puzzle
