#include "ui/battleship/waters/sights.h"

#include "ui/board/board_scene.h"

#include <QPainter>
#include <QPainterPath>

namespace gridfire::ui::battleship_view {
namespace {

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
    const bool paper = theme.look == kit::Look::Paper;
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
    painter.fillRect(board::cellRect(cell), kit::withAlpha(colour, paper                    ? 0.12
                                                                   : sight == Sight::Target ? 0.4
                                                                                            : 0.18));
    if (!paper && sight != Sight::Aim)
        painter.strokePath(shape,
                           QPen(QColor(0x08182a), width + 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(shape, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace

QColor colourOf(WatersRole role)
{
    constexpr QRgb kAmber = 0xffb020;
    const kit::Theme& theme = kit::currentTheme();
    if (role == WatersRole::Target)
        return kAmber;
    return role == WatersRole::UnderFire ? theme.danger : theme.border;
}

void drawFrame(QPainter& painter, const kit::Art& art, const QRectF& board, const QColor& colour)
{
    for (const QRectF& side : frameSides(board)) {
        art.draw(painter, "frame" + colour.name(), side, [&](QPainter& canvas) {
            canvas.setPen(Qt::NoPen);
            canvas.setBrush(colour);
            canvas.drawRoundedRect(side, kFrameWidth / 2, kFrameWidth / 2);
        });
    }
}

std::array<QRectF, 4> frameSides(const QRectF& board)
{
    const QRectF outer = board::grownBy(board, kFrameWidth);
    return {QRectF(outer.topLeft(), QPointF(outer.right(), board.top())),
            QRectF(outer.topLeft(), QPointF(board.left(), outer.bottom())),
            QRectF(QPointF(outer.left(), board.bottom()), outer.bottomRight()),
            QRectF(QPointF(board.right(), outer.top()), outer.bottomRight())};
}

void drawSight(QPainter& painter, const kit::Art& art, Cell cell, Sight sight)
{
    art.draw(painter, "sight" + QString::number(static_cast<int>(sight)), board::cellRect(cell),
             [&](QPainter& canvas) { paintSight(canvas, cell, sight); });
}

} // namespace gridfire::ui::battleship_view
