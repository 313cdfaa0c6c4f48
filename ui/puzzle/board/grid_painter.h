#pragma once

#include "puzzle/ai/board.h"
#include "puzzle/rules/progress.h"
#include "ui/kit/theme/art.h"

#include <QPainterPath>

namespace gridfire::ui::puzzle_view {

/// What a hint or a check shows on the grid.
struct Spotlight {
    std::vector<Cell> lit;
    std::vector<puzzle::Ship> places;
    std::vector<puzzle::Change> supposed; ///< A supposition and what follows from it, to be numbered from 1.
    puzzle::Change decided;
    std::vector<Cell> wrong;
};

/// As newspapers print it: a ship's piece to fill, or the waves of water to stroke.
QPainterPath shapeOf(puzzle::Piece piece, const QRectF& square);

/// The cell beyond the line's end, where its total stands.
Cell totalCell(BoardSize size, puzzle::Line line);
QString totalText(puzzle::Total total);
QRectF rectOf(const puzzle::Ship& ship);

/// `flags` are those of QPainter::drawText().
void drawLetters(QPainter& painter, const QRectF& place, const QString& text, const QColor& colour,
                 int pixels, bool bold = true, int flags = Qt::AlignCenter | Qt::TextDontClip);

/// Draws the parts of a puzzle in the current theme. Unknown cells are blank, and the sea fills in as they
/// are marked.
class GridPainter {
public:
    GridPainter(QPainter& painter, const kit::Art& art) : painter_(painter), art_(art) {}

    void ground(Cell cell, puzzle::Mark mark, bool given);
    void piece(Cell cell, puzzle::Piece piece, bool given);
    /// In pieces, if it is too long to have a drawing.
    void ship(const puzzle::Ship& ship);
    /// On a mark made since the bookmark.
    void dogEar(Cell cell);
    void fault(Cell cell);
    /// `fillable` is a met total that a click would fill with water.
    void total(Cell cell, puzzle::Total total, puzzle::Tally tally, bool fillable, bool pointed);
    void spotlight(const Spotlight& spotlight);

private:
    void ghost(puzzle::Decision decision, const QColor& colour);
    void frame(const QRectF& place, const QPen& pen, const QBrush& fill = {});
    QColor amber() const { return theme_.look == kit::Look::Dark ? theme_.cursor : QColor(0xf29d00); }
    bool onPaper() const { return theme_.look == kit::Look::Paper; }

    QPainter& painter_;
    const kit::Art& art_;
    const kit::Theme& theme_ = kit::currentTheme();
};

} // namespace gridfire::ui::puzzle_view
