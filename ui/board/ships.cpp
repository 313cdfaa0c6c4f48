#include "ui/board/ships.h"

namespace gridfire::ui::board {

QString shipArt(int length)
{
    constexpr std::array<const char*, kLongestDrawnShip> kDrawings{
        "patrol-boat", "destroyer",   "cruiser",      "battleship",
        "carrier",     "dreadnought", "supercarrier", "supply-ship"};
    return QString("ships/") + kDrawings.at(length - 1);
}

void drawShip(QPainter& painter, const kit::Art& art, const QString& name, const QRectF& place, qreal opacity)
{
    painter.save();
    painter.setOpacity(painter.opacity() * opacity);
    painter.translate(place.center());
    QSizeF size = place.size();
    if (size.height() > size.width()) {
        painter.rotate(-90);
        size.transpose();
    }
    art.draw(painter, name, {QPointF(-size.width() / 2, -size.height() / 2), size});
    painter.restore();
}

} // namespace gridfire::ui::board
