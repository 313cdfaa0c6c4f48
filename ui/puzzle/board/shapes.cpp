#include "ui/puzzle/board/shapes.h"

#include <QTransform>

namespace gridfire::ui::puzzle_view {

QPainterPath shapeOf(puzzle::Piece piece, const QRectF& square)
{
    using puzzle::Piece;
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

} // namespace gridfire::ui::puzzle_view
