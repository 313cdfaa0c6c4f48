#pragma once

#include "puzzle/rules/move.h"
#include "puzzle/rules/progress.h"
#include "ui/kit/theme/art.h"

namespace gridfire::ui::puzzle_view {

/// What a hint or a check shows on the grid.
struct Spotlight {
    std::vector<Cell> lit;
    std::vector<puzzle::Ship> places;
    std::vector<puzzle::Move> supposed; ///< A supposition and what follows from it, to be numbered from 1.
    puzzle::Move decided;
    std::vector<Cell> wrong;
};

QRectF rectOf(const puzzle::Ship& ship);

/// Draws the parts of a puzzle in the current theme. Unknown cells are blank, and the sea fills in as they
/// are marked.
class GridPainter {
public:
    GridPainter(QPainter& painter, const kit::Art& art)
        : painter_(painter), art_(art), theme_(kit::currentTheme())
    {
    }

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
    void figure(const QRectF& place, const QString& text, const QColor& colour, int pixels, bool bold = true);
    QColor amber() const { return theme_.look == kit::Look::Dark ? theme_.cursor : QColor(0xf29d00); }
    bool onPaper() const { return theme_.look == kit::Look::Paper; }

    QPainter& painter_;
    const kit::Art& art_;
    const kit::Theme& theme_;
};

} // namespace gridfire::ui::puzzle_view
