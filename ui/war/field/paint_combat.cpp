// What has been hit, and what could be.

#include "ui/war/field/field_colours.h"
#include "ui/war/field/field_painter.h"
#include "ui/war/field/strokes.h"

namespace gridfire::ui::war_view {
namespace {

void paintSights(QPainter& painter, QPointF middle, qreal radius)
{
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(fieldColours().halo, 3), QPen(fieldColours().enemy, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(middle, radius, radius);
        for (const Cell step : kOrthogonalSteps) {
            const QPointF out(step.x * radius, step.y * radius);
            painter.drawLine(middle + out * (1 - 3 / radius), middle + out * (1 + 2 / radius));
        }
    }
}

/// A red plate with a sight's four ticks, which shows round the piece that stands on it.
void paintTarget(QPainter& painter)
{
    const QColor colour = fieldColours().threat;
    painter.setPen(QPen(colour, 1.8));
    painter.setBrush(kit::withAlpha(kit::blend(colour, fieldColours().halo, 0.6), 0.85));
    painter.drawRoundedRect(board::grownBy(kTile, -1.6), 6, 6);
    for (const Cell step : kOrthogonalSteps)
        painter.drawLine(kTile.center() + QPointF(step.x, step.y) * 18,
                         kTile.center() + QPointF(step.x, step.y) * 14);
}

} // namespace

void paintCombatMarks(QPainter& painter, const FieldPicture& picture)
{
    const Marks& marks = picture.marks;
    for (const Cell cell : picture.showing(marks.armed))
        picture.stamp(painter, cell, "armed", [](QPainter& canvas) { paintSights(canvas, {34, 5.5}, 3); });
    for (const Cell cell : picture.showing(marks.targets))
        picture.stamp(painter, cell, "target", paintTarget);
    if (marks.recap) {
        for (const war::Attack& attack : marks.recap->attacks())
            paintShot(painter, attack.from, attack.target, fieldColours().enemy);
    }
    if (marks.attack) {
        QRectF area;
        for (const Cell cell : war::cellsHit(marks.attack->attack))
            area |= board::cellRect(cell);
        painter.fillRect(area, kit::withAlpha(fieldColours().gold, 0.45));
        paintLine(painter, board::grownBy(area, -1), QPen(fieldColours().enemy, 2));
        paintShot(painter, marks.attack->attack.from, marks.attack->attack.target, fieldColours().own);
    }
    for (const war::AttackPreview& preview : marks.volley)
        paintShot(painter, preview.attack.from, preview.attack.target, fieldColours().own);
}

} // namespace gridfire::ui::war_view
