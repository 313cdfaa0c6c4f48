#pragma once

#include "puzzle/rules/puzzle.h"

#include <QPainterPath>

// The shapes that newspapers print, for the screen and for paper.

namespace gridfire::ui::puzzle_view {

/// A ship's piece to fill, or the waves of water to stroke.
QPainterPath shapeOf(puzzle::Piece piece, const QRectF& square);

/// The cell beyond the line's end, where its total stands.
Cell totalCell(BoardSize size, puzzle::Line line);
QString totalText(puzzle::Total total);

} // namespace gridfire::ui::puzzle_view
