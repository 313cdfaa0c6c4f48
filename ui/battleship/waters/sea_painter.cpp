#include "ui/battleship/waters/sea_painter.h"

#include "ui/board/board_scene.h"
#include "ui/board/ships.h"

#include <QPainterPath>

#include <cmath>

namespace gridfire::ui::battleship_view {
namespace {

using board::cellRect;
using board::grownBy;
using kit::roundPen;

constexpr qreal kHalfGridLine = 0.4;

QPainterPath ringWithTicks(qreal radius, qreal ticksFrom)
{
    constexpr qreal kTicksTo = 17.5;
    QPainterPath path;
    path.addEllipse(QPointF(), radius, radius);
    for (const Cell step : kOrthogonalSteps) {
        path.moveTo(ticksFrom * QPointF(step.x, step.y));
        path.lineTo(kTicksTo * QPointF(step.x, step.y));
    }
    return path;
}

void paintSight(QPainter& painter, Cell cell, Sight sight)
{
    const kit::Theme& theme = kit::currentTheme();
    const bool paper = theme.onPaper();
    QPainterPath shape;
    QColor colour;
    switch (sight) {
    case Sight::Aim:
        shape = ringWithTicks(14, 14);
        colour = theme.boardInk;
        break;
    case Sight::Target:
        shape = ringWithTicks(12.5, 5);
        colour = paper ? theme.danger : QColor(0xffc43d);
        break;
    case Sight::Hint:
        shape.addPolygon(QPolygonF{{0, -17}, {17, 0}, {0, 17}, {-17, 0}});
        shape.closeSubpath();
        colour = paper ? theme.success : QColor(0x6dffb0);
        break;
    case Sight::Barred:
        shape.addEllipse(QPointF(), 13, 13);
        shape.addPolygon(QPolygonF{{-9, -9}, {9, 9}});
        colour = paper ? theme.danger : QColor(0xff6a55);
        break;
    }
    shape.translate(board::cellRect(cell).center());

    const qreal width = sight == Sight::Aim ? 1.6 : 2.4;
    const qreal wash = paper ? 0.12 : sight == Sight::Target ? 0.4 : 0.18;
    painter.fillRect(cellRect(cell), kit::withAlpha(colour, wash));
    if (!paper && sight != Sight::Aim)
        painter.strokePath(shape, roundPen(0x08182a, width + 2.4));
    painter.strokePath(shape, roundPen(colour, width));
}

} // namespace

void drawCross(QPainter& painter, const QRectF& square, const QPen& pen)
{
    painter.setPen(pen);
    painter.drawLine(square.topLeft(), square.bottomRight());
    painter.drawLine(square.topRight(), square.bottomLeft());
}

QRectF shipRect(const battleship::Ship& ship)
{
    return board::cellRect(ship.origin).united(board::cellRect(ship.last()));
}

QRectF flameRect(Cell cell)
{
    return board::cellRect(cell).adjusted(8, 5, -8, -5);
}

QColor colourOf(WatersRole role)
{
    constexpr QRgb kAmber = 0xffb020;
    const kit::Theme& theme = kit::currentTheme();
    if (role == WatersRole::Target)
        return kAmber;
    return role == WatersRole::UnderFire ? theme.danger : theme.border;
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

void SeaPainter::ship(const QString& drawing, const QRectF& place, qreal opacity)
{
    board::drawShip(painter_, art_, drawing, place, opacity);
}

void SeaPainter::wreck(const QString& drawing, const QRectF& place)
{
    art_.draw(painter_, "spent", place, [&](QPainter& canvas) { canvas.fillRect(place, spentWater(1)); });
    berth("wreck", place, roundPen(onPaper() ? theme_.danger : QColor(0xb8483a), 1.4),
          QColor(onPaper() ? 0xf8e6dc : 0x2b1a22));
    ship(drawing, place, 0.5);
}

void SeaPainter::blaze(const QRectF& place)
{
    berth("blaze", place, roundPen(0xff9a2e, 1.6), QColor(onPaper() ? 0xf9d2b4 : 0xa8321a));
}

void SeaPainter::ghost(const QRectF& place, bool legal)
{
    const QColor colour =
        onPaper() ? (legal ? theme_.success : theme_.danger) : QColor(legal ? 0x6dffb0 : 0xff5a4a);
    berth(legal ? "legal" : "illegal", place, roundPen(colour, 2.5, legal ? Qt::SolidLine : Qt::DashLine),
          kit::withAlpha(colour, 0.45));
    if (!legal)
        berth("hatching", place, Qt::NoPen, {theme_.boardInk, Qt::BDiagPattern});
}

void SeaPainter::selection(const QRectF& place)
{
    berth("selection", place, roundPen(kit::withAlpha(theme_.boardInk, 0.8), 1.4),
          kit::withAlpha(theme_.boardInk, 0.16));
}

void SeaPainter::mark(battleship::Mark mark, Cell cell)
{
    const QRectF square = cellRect(cell);
    switch (mark) {
    case battleship::Mark::Unknown: break;
    case battleship::Mark::Water: water("water", cell, 1, 1.7); break;
    case battleship::Mark::Miss: water("miss", cell, 1, 3.4, 8.5); break;
    case battleship::Mark::Hit:
        berth("scorch", square, roundPen(onPaper() ? theme_.danger : QColor(0xff7a45), 1.4),
              onPaper() ? kit::withAlpha(theme_.danger, 0.14) : kit::withAlpha(0x4a1010, 0.7));
        art_.draw(painter_, "battleship/hit", flameRect(cell));
        break;
    case battleship::Mark::Sunk:
        art_.draw(painter_, "sunk", square, [&](QPainter& canvas) {
            if (!onPaper())
                drawCross(canvas, grownBy(square, -13), roundPen(kit::withAlpha(0x2a0c14, 0.85), 5.5));
            drawCross(canvas, grownBy(square, onPaper() ? -7 : -13),
                      roundPen(onPaper() ? theme_.danger : QColor(0xff7a5e), 2.6));
        });
        break;
    }
}

void SeaPainter::dotted(Cell cell)
{
    water("dotted", cell, 0.55, 1.7);
}

void SeaPainter::note(battleship::Note note, Cell cell)
{
    const bool isShip = note == battleship::Note::Ship;
    art_.draw(painter_, isShip ? "ship note" : "water note", cellRect(cell), [&](QPainter& canvas) {
        if (isShip)
            kit::drawBox(canvas, grownBy(cellRect(cell), -6), 4, Qt::NoBrush,
                         roundPen(kit::withAlpha(theme_.boardInk, 0.7), 1.2, Qt::DashLine));
        kit::drawLetters(canvas, cellRect(cell), isShip ? "?" : "~", theme_.boardInk, 20, false);
    });
}

void SeaPainter::recentShot(Cell cell, bool latest, battleship::Mark mark)
{
    const QColor ink = onPaper()                        ? theme_.danger
                       : mark == battleship::Mark::Miss ? inkOnSpent()
                                                        : theme_.boardInk;
    berth((latest ? "latest" : "recent") + ink.name(), grownBy(cellRect(cell), -1),
          latest ? roundPen(ink, 2.4) : roundPen(ink, 1.4, Qt::DotLine), Qt::NoBrush);
}

void SeaPainter::sight(Sight sight, Cell cell)
{
    art_.draw(painter_, "sight" + QString::number(static_cast<int>(sight)), cellRect(cell),
              [&](QPainter& canvas) { paintSight(canvas, cell, sight); });
}

void SeaPainter::reviewedShot(const battleship::Shot& shot)
{
    kit::drawBox(painter_, grownBy(cellRect(shot.cell), -2.5), 7, Qt::NoBrush, QPen(Qt::black, 5));
    recentShot(shot.cell, true);

    constexpr qreal kMiniature = 0.42;
    painter_.save();
    painter_.translate(cellRect(shot.cell).topLeft() - QPointF(4, 4));
    painter_.scale(kMiniature, kMiniature);
    painter_.fillRect(cellRect({0, 0}), theme_.deepSea);
    mark(shot.answer == battleship::Answer::Miss ? battleship::Mark::Miss : battleship::Mark::Hit, {0, 0});
    painter_.restore();
}

void SeaPainter::mistake(Cell cell)
{
    const QPointF centre = cellRect(cell).topRight() + QPointF(-5, 5);
    kit::drawPolygon(painter_, QPolygonF{{0, -9}, {9, 7}, {-9, 7}}.translated(centre), QColor(0xc62828),
                     roundPen(Qt::white, 1.4));
    painter_.setPen(roundPen(Qt::white, 2));
    painter_.drawLine(centre + QPointF(0, -3), centre + QPointF(0, 1));
    painter_.drawPoint(centre + QPointF(0, 4.4));
}

void SeaPainter::tint(Cell cell, qreal heat)
{
    if (heat <= 0)
        return;
    const qreal opacity = painter_.opacity();
    // Cubed, or a board of similar chances would be one flat colour.
    painter_.setOpacity(opacity * 0.45 * heat * heat * heat);
    art_.draw(painter_, "tint", cellRect(cell), [&](QPainter& canvas) {
        canvas.fillRect(grownBy(cellRect(cell), -kHalfGridLine), QColor(onPaper() ? 0xffc93c : 0xb4ffe6));
    });
    painter_.setOpacity(opacity);
}

void SeaPainter::figure(Cell cell, const QString& text)
{
    // On a big board in a small window, figures would only be smudges.
    constexpr qreal kSmallestLegibleCell = 18;
    if (painter_.worldTransform().mapRect(cellRect(cell)).width() < kSmallestLegibleCell)
        return;
    berth("plate", cellRect(cell).adjusted(1, 10, -1, -10), Qt::NoPen,
          onPaper() ? theme_.panel : QColor(0x08223a));
    kit::drawLetters(painter_, cellRect(cell), text, theme_.boardInk, text.size() > 3 ? 11 : 12, false);
}

void SeaPainter::glow(Cell cell, qreal heat)
{
    const QColor light = onPaper() ? theme_.boardInk : QColor(0xffd866);
    const qreal radius = 0.45 * board::kCellSide * std::sqrt(heat);
    kit::drawDisc(painter_, cellRect(cell).center(), radius, kit::withAlpha(light, 0.15 + 0.8 * heat * heat));
}

/// A rounded box just inside `place`.
void SeaPainter::berth(const QString& name, const QRectF& place, const QPen& edge, const QBrush& fill)
{
    art_.draw(painter_, name, place,
              [&](QPainter& canvas) { kit::drawBox(canvas, grownBy(place, -1.5), 7, fill, edge); });
}

/// `dot` and `ring` are radii.
void SeaPainter::water(const QString& name, Cell cell, qreal spent, qreal dot, qreal ring)
{
    const QRectF square = cellRect(cell);
    art_.draw(painter_, name, square, [&](QPainter& canvas) {
        canvas.fillRect(grownBy(square, -kHalfGridLine), spentWater(spent));
        kit::drawDisc(canvas, square.center(), dot, kit::withAlpha(inkOnSpent(), 0.85));
        const QPen ripple(kit::withAlpha(inkOnSpent(), 0.45), 1.3);
        if (ring > 0)
            kit::drawDisc(canvas, square.center(), ring, Qt::NoBrush, ripple);
    });
}

/// Water that needs no more shots fades towards the window behind it, so that the open cells stand out.
QColor SeaPainter::spentWater(qreal strength) const
{
    if (onPaper())
        return kit::withAlpha(theme_.accent, 0.17 * strength);
    return theme_.look == kit::Look::Dark ? kit::withAlpha(0x030f1e, 0.92 * strength)
                                          : kit::withAlpha(0xdcefff, 0.88 * strength);
}

QColor SeaPainter::inkOnSpent() const
{
    return theme_.look == kit::Look::Light ? QColor(0x0c4578) : theme_.boardInk;
}

} // namespace gridfire::ui::battleship_view
