#pragma once

#include "puzzle/rules/puzzle.h"
#include "ui/kit/theme/art.h"

#include <QPainterPath>

// What the grid, the fleet and the printed sheet draw alike.

namespace gridfire::ui::puzzle_view {

/// As newspapers print it: a ship's piece to fill, or the waves of water to stroke.
QPainterPath shapeOf(puzzle::Piece piece, const QRectF& square);

/// The cell beyond the line's end, where its total stands.
Cell totalCell(BoardSize size, puzzle::Line line);
QString totalText(puzzle::Total total);
QRectF rectOf(const puzzle::Ship& ship);

void drawPiece(QPainter& painter, const kit::Art& art, Cell cell, puzzle::Piece piece, bool given);
/// In pieces, if it is too long to have a drawing.
void drawShip(QPainter& painter, const kit::Art& art, const puzzle::Ship& ship);

} // namespace gridfire::ui::puzzle_view
