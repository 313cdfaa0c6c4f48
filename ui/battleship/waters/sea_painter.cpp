#include "ui/battleship/waters/sea_painter.h"

#include "ui/board/board_scene.h"
#include "ui/kit/theme/contrast.h"
#include "ui/kit/theme/heat_scale.h"

#include <QPainter>

namespace gridfire::ui::battleship_view {

using board::grownBy;

QRectF shipRect(const battleship::Ship& ship)
{
    return board::cellRect(ship.origin).united(board::cellRect(ship.last()));
}

QRectF flameRect(Cell cell)
{
    return board::cellRect(cell).adjusted(8, 5, -8, -5);
}

void SeaPainter::sea(const QRectF& area)
{
    QLinearGradient depth(area.topLeft(), area.bottomLeft());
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
    spend(place);
    outline(onPaper() ? theme_.danger : QColor(0xb8483a), 1.4);
    painter_.setBrush(onPaper() ? QColor(0xf8e6dc) : QColor(0x2b1a22));
    painter_.drawRoundedRect(grownBy(place, -1.5), 7, 7);
    ship(shipClass, place, 0.5);
}

void SeaPainter::ghost(const QRectF& place, bool legal)
{
    const QColor colour =
        onPaper() ? (legal ? theme_.success : theme_.danger) : QColor(legal ? 0x6dffb0 : 0xff5a4a);
    outline(colour, 2.5, legal ? Qt::SolidLine : Qt::DashLine);
    painter_.setBrush(kit::withAlpha(colour, 0.45));
    painter_.drawRoundedRect(grownBy(place, -1), 4, 4);
    if (!legal)
        painter_.fillRect(grownBy(place, -2), QBrush(theme_.boardInk, Qt::BDiagPattern));
}

void SeaPainter::selection(const QRectF& place)
{
    outline(kit::withAlpha(theme_.boardInk, 0.8), 1.4);
    painter_.setBrush(kit::withAlpha(theme_.boardInk, 0.16));
    painter_.drawRoundedRect(grownBy(place, -1.5), 7, 7);
}

void SeaPainter::mark(battleship::Mark mark, Cell cell)
{
    const QRectF square = board::cellRect(cell);
    switch (mark) {
    case battleship::Mark::Unknown: break;
    case battleship::Mark::Water:
        spend(square);
        dot(square.center(), 1.8, kit::withAlpha(inkOnSpent(), 0.65));
        break;
    case battleship::Mark::Miss:
        spend(square);
        dot(square.center(), 3.4, kit::withAlpha(inkOnSpent(), 0.9));
        outline(kit::withAlpha(inkOnSpent(), 0.45), 1.3);
        painter_.drawEllipse(square.center(), 8.5, 8.5);
        break;
    case battleship::Mark::Hit:
        outline(onPaper() ? theme_.danger : QColor(0xff7a45), 1.4);
        painter_.setBrush(onPaper() ? kit::withAlpha(theme_.danger, 0.14) : kit::withAlpha(0x4a1010, 0.7));
        painter_.drawRoundedRect(grownBy(square, -1.5), 7, 7);
        art_.draw(painter_, "battleship/hit", flameRect(cell));
        break;
    case battleship::Mark::Sunk:
        if (!onPaper())
            cross(grownBy(square, -13), kit::withAlpha(0x2a0c14, 0.85), 5.5);
        cross(grownBy(square, onPaper() ? -7 : -13), onPaper() ? theme_.danger : QColor(0xff7a5e), 2.6);
        break;
    }
}

void SeaPainter::dotted(Cell cell)
{
    spend(board::cellRect(cell), 0.55);
    dot(board::cellRect(cell).center(), 1.8, inkOnSpent());
}

void SeaPainter::note(battleship::Note note, Cell cell)
{
    outline(kit::withAlpha(theme_.boardInk, 0.7), 1.2, Qt::DashLine);
    if (note == battleship::Note::Ship)
        painter_.drawRoundedRect(grownBy(board::cellRect(cell), -6), 4, 4);
    write(cell, note == battleship::Note::Ship ? "?" : "~", theme_.boardInk, 20);
}

void SeaPainter::recentShot(Cell cell, bool latest, battleship::Mark mark)
{
    const QColor ink = mark == battleship::Mark::Miss ? inkOnSpent() : theme_.boardInk;
    outline(onPaper() ? theme_.danger : ink, latest ? 2.4 : 1.4,
            latest ? Qt::SolidLine : Qt::DotLine);
    painter_.drawRoundedRect(grownBy(board::cellRect(cell), -2.5), 7, 7);
}

void SeaPainter::tint(Cell cell, qreal heat)
{
    // Cubed, or a board of similar chances would be one flat colour.
    const qreal strength = heat * heat * heat;
    if (strength > 0)
        painter_.fillRect(grownBy(board::cellRect(cell), -0.5),
                          kit::withAlpha(onPaper() ? 0xffc93c : 0xb4ffe6, 0.45 * strength));
}

void SeaPainter::figure(Cell cell, const QString& text)
{
    if (!legible(cell))
        return;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(onPaper() ? theme_.panel : QColor(0x08223a));
    painter_.drawRoundedRect(board::cellRect(cell).adjusted(3, 12, -3, -12), 8, 8);
    write(cell, text, theme_.boardInk, text.size() > 3 ? 11 : 12);
}

void SeaPainter::heat(Cell cell, qreal heat, const QString& figure)
{
    const QColor fill = kit::heatColour(heat);
    painter_.fillRect(grownBy(board::cellRect(cell), -0.5), fill);
    if (legible(cell))
        write(cell, figure, kit::inkOn(fill), figure.size() > 3 ? 12 : 14);
}

// On a big board in a small window, figures would only be smudges.
bool SeaPainter::legible(Cell cell) const
{
    constexpr qreal kSmallestLegibleCell = 18;
    return painter_.worldTransform().mapRect(board::cellRect(cell)).width() >= kSmallestLegibleCell;
}

/// Water that needs no more shots fades towards the window behind it, so that the open cells stand out.
void SeaPainter::spend(const QRectF& area, qreal strength)
{
    const QColor veil = onPaper()                        ? kit::withAlpha(theme_.accent, 0.17 * strength)
                        : theme_.look == kit::Look::Dark ? kit::withAlpha(0x030f1e, 0.92 * strength)
                                                         : kit::withAlpha(0xdcefff, 0.88 * strength);
    painter_.fillRect(grownBy(area, -0.25), veil);
}

QColor SeaPainter::inkOnSpent() const
{
    return theme_.look == kit::Look::Light ? QColor(0x0c4578) : theme_.boardInk;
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
