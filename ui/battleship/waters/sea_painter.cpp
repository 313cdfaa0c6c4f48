#include "ui/battleship/waters/sea_painter.h"

#include "ui/board/board_scene.h"
#include "ui/kit/theme/contrast.h"
#include "ui/kit/theme/heat_scale.h"

#include <QPainter>

namespace gridfire::ui::battleship_view {
namespace {

QRectF insetBy(const QRectF& rect, qreal inset)
{
    return rect.adjusted(inset, inset, -inset, -inset);
}

} // namespace

QRectF shipRect(const battleship::Ship& ship)
{
    return board::cellRect(ship.origin).united(board::cellRect(ship.last()));
}

void SeaPainter::sea(const QRectF& area)
{
    QLinearGradient depth(area.topLeft(), area.bottomRight());
    depth.setColorAt(0, theme_.shallowSea);
    depth.setColorAt(1, theme_.deepSea);
    painter_.fillRect(area, depth);
    if (onPaper())
        return;

    constexpr int kTile = 5 * static_cast<int>(board::kCellSide);
    painter_.save();
    painter_.setClipRect(area, Qt::IntersectClip);
    for (int y = 0; y < area.height(); y += kTile) {
        for (int x = 0; x < area.width(); x += kTile)
            art_.draw(painter_, "battleship/waves", {area.left() + x, area.top() + y, kTile, kTile});
    }
    painter_.restore();
}

void SeaPainter::ship(ShipClass shipClass, const QRectF& place, qreal opacity)
{
    painter_.save();
    painter_.setOpacity(painter_.opacity() * opacity);
    painter_.translate(place.center());
    QSizeF size = place.size();
    if (size.height() > size.width()) {
        painter_.rotate(-90);
        size.transpose();
    }
    art_.draw(painter_, shipArt(shipClass), {QPointF(-size.width() / 2, -size.height() / 2), size});
    painter_.restore();
}

void SeaPainter::wreck(ShipClass shipClass, const QRectF& place)
{
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(onPaper() ? kit::withAlpha(theme_.danger, 0.1) : kit::withAlpha(0x2a0c14, 0.72));
    painter_.drawRoundedRect(insetBy(place, 1), 5, 5);
    ship(shipClass, place, 0.6);
}

void SeaPainter::ghost(const QRectF& place, bool legal)
{
    const QColor colour =
        onPaper() ? (legal ? theme_.success : theme_.danger) : QColor(legal ? 0x6dffb0 : 0xff5a4a);
    outline(colour, 2.5, legal ? Qt::SolidLine : Qt::DashLine);
    painter_.setBrush(kit::withAlpha(colour, 0.45));
    painter_.drawRoundedRect(insetBy(place, 1), 4, 4);
    if (!legal)
        painter_.fillRect(insetBy(place, 2), QBrush(theme_.boardInk, Qt::BDiagPattern));
}

void SeaPainter::mark(battleship::Mark mark, Cell cell)
{
    const QRectF square = board::cellRect(cell);
    switch (mark) {
    case battleship::Mark::Unknown: break;
    case battleship::Mark::Water:
    case battleship::Mark::Miss:
        painter_.fillRect(square,
                          onPaper() ? kit::withAlpha(theme_.accent, 0.06) : kit::withAlpha(0x04182e, 0.45));
        if (mark == battleship::Mark::Water) {
            dot(square.center(), 1.8, kit::withAlpha(theme_.boardInk, 0.65));
        } else {
            dot(square.center(), 3.6, theme_.boardInk);
            outline(kit::withAlpha(theme_.boardInk, 0.55), 1.4);
            painter_.drawEllipse(square.center(), 9, 9);
        }
        break;
    case battleship::Mark::Hit: art_.draw(painter_, "battleship/hit", insetBy(square, 3)); break;
    case battleship::Mark::Sunk:
        if (!onPaper())
            cross(insetBy(square, 13), kit::withAlpha(0x2a0c14, 0.85), 5.5);
        cross(insetBy(square, onPaper() ? 7 : 13), onPaper() ? theme_.danger : QColor(0xff7a5e), 2.6);
        break;
    }
}

void SeaPainter::note(battleship::Note note, Cell cell)
{
    outline(kit::withAlpha(theme_.boardInk, 0.7), 1.2, Qt::DashLine);
    if (note == battleship::Note::Ship)
        painter_.drawRoundedRect(insetBy(board::cellRect(cell), 6), 4, 4);
    write(cell, note == battleship::Note::Ship ? "?" : "~", theme_.boardInk, 20);
}

void SeaPainter::recentShot(Cell cell, bool latest)
{
    outline(onPaper() ? theme_.danger : theme_.boardInk, latest ? 2.4 : 1.4,
            latest ? Qt::SolidLine : Qt::DotLine);
    painter_.drawRoundedRect(insetBy(board::cellRect(cell), 2.5), 7, 7);
}

void SeaPainter::hint(Cell cell)
{
    const QPointF centre = board::cellRect(cell).center();
    for (const auto& [colour, width] : {std::pair(QColor(0x06281a), 6.0), std::pair(QColor(0x6dffb0), 2.4)}) {
        outline(colour, width);
        painter_.drawEllipse(centre, 20, 20);
        for (const Cell step : kOrthogonalSteps)
            painter_.drawLine(centre + 20 * QPointF(step.x, step.y), centre + 27 * QPointF(step.x, step.y));
    }
}

void SeaPainter::heat(Cell cell, qreal heat, const QString& figure)
{
    const QColor fill = kit::heatColour(heat);
    painter_.fillRect(insetBy(board::cellRect(cell), 0.5), fill);
    // On a big board in a small window the figures would only be smudges.
    constexpr qreal kSmallestLegibleCell = 18;
    if (painter_.worldTransform().mapRect(board::cellRect(cell)).width() >= kSmallestLegibleCell)
        write(cell, figure, kit::inkOn(fill), figure.size() > 3 ? 12 : 14);
}

void SeaPainter::cross(const QRectF& square, const QColor& colour, qreal width)
{
    outline(colour, width);
    painter_.drawLine(square.topLeft(), square.bottomRight());
    painter_.drawLine(square.topRight(), square.bottomLeft());
}

void SeaPainter::dot(QPointF centre, qreal radius, const QColor& colour)
{
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    painter_.drawEllipse(centre, radius, radius);
}

void SeaPainter::outline(const QColor& colour, qreal width, Qt::PenStyle style)
{
    painter_.setPen(QPen(colour, width, style, Qt::RoundCap));
    painter_.setBrush(Qt::NoBrush);
}

void SeaPainter::write(Cell cell, const QString& text, const QColor& colour, int pixelSize)
{
    QFont font = painter_.font();
    font.setPixelSize(pixelSize);
    painter_.setFont(font);
    painter_.setPen(colour);
    painter_.drawText(board::cellRect(cell), Qt::AlignCenter, text);
}

} // namespace gridfire::ui::battleship_view
