#include "ui/puzzle/board/shapes.h"

#include "ui/board/board_scene.h"
#include "ui/board/ships.h"

namespace gridfire::ui::puzzle_view {

using board::cellRect;
using puzzle::Piece;

QPainterPath shapeOf(puzzle::Piece piece, const QRectF& square)
{
    // Drawn about the middle of a square of side 40, an end with its flat side to the right.
    constexpr QRectF kHull(-14, -14, 28, 28);
    QPainterPath path;
    switch (piece) {
    case Piece::Unknown: break;
    case Piece::Water:
        for (const qreal y : {-3.5, 3.5}) {
            path.moveTo(-9, y);
            path.quadTo(-4.5, y - 4.5, 0, y);
            path.quadTo(4.5, y + 4.5, 9, y);
        }
        break;
    case Piece::Boat: path.addEllipse(kHull); break;
    case Piece::Middle: path.addRect(kHull); break;
    case Piece::Part: path.addRoundedRect(-11.5, -11.5, 23, 23, 6.5, 6.5); break;
    default:
        path.moveTo(kHull.topRight());
        path.arcTo(kHull, 90, 180);
        path.lineTo(kHull.bottomRight());
        path.closeSubpath();
    }
    const Cell inwards = inwardsFrom(piece).value_or(Cell{1, 0});
    const qreal scale = square.width() / 40;
    return QTransform(inwards.x * scale, inwards.y * scale, -inwards.y * scale, inwards.x * scale,
                      square.center().x(), square.center().y())
        .map(path);
}

Cell totalCell(BoardSize size, puzzle::Line line)
{
    return line.direction == puzzle::Direction::Across ? Cell{size.width, line.index}
                                                       : Cell{line.index, size.height};
}

QString totalText(puzzle::Total total)
{
    return total ? QString::number(*total) : "?";
}

QRectF rectOf(const puzzle::Ship& ship)
{
    return cellRect(ship.origin) | cellRect(ship.cell(ship.length - 1));
}

void drawPiece(QPainter& painter, const kit::Art& art, Cell cell, Piece piece, bool given)
{
    const QString name = QString(given ? "given %1" : "piece %1").arg(static_cast<int>(piece));
    art.draw(painter, name, cellRect(cell), [&](QPainter& canvas) {
        const kit::Theme& theme = kit::currentTheme();
        const bool onPaper = theme.onPaper();
        const QPainterPath shape = shapeOf(piece, cellRect(cell));
        if (!onPaper)
            canvas.fillPath(shape.translated(1, 2), kit::withAlpha(0x06182a, 0.35));
        canvas.setPen(QPen(onPaper ? theme.accent : QColor(0x1d2a35), 1.3));
        canvas.setBrush(onPaper ? kit::blend(theme.panel, theme.accent, given ? 1 : 0.55) : QColor(0xd5dde4));
        canvas.drawPath(shape);
        if (!onPaper) // A deck, as the whole ships have.
            canvas.fillPath(shapeOf(piece, board::grownBy(cellRect(cell), -5)), QColor(0x8496a6));
    });
}

void drawShip(QPainter& painter, const kit::Art& art, const puzzle::Ship& ship)
{
    if (ship.length <= board::kLongestDrawnShip)
        return board::drawShip(painter, art, board::shipArt(ship.length), rectOf(ship));
    for (int index = 0; index < ship.length; ++index)
        drawPiece(painter, art, ship.cell(index), ship.piece(index), false);
}

} // namespace gridfire::ui::puzzle_view
