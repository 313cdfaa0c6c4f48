#pragma once

namespace gridfire::ui::board {

class BoardView;

/// Graphics items are invisible to screen readers, so a board is shown to them as a table with one child for
/// each cell. A second call does nothing.
void installAccessibleBoard();
/// Tells assistive tools of the cells whose names have changed.
void reportChangedCells(BoardView& view);

} // namespace gridfire::ui::board
