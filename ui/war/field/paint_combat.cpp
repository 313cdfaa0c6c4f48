// What has been hit, and what could be.

#include "ui/war/field/field_colours.h"
#include "ui/war/field/field_painter.h"
#include "ui/war/field/strokes.h"

#include <map>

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

void paintCross(QPainter& painter)
{
    const QRectF square = kTile.adjusted(11, 9, -11, -13);
    const QPen pen(fieldColours().enemy, 3.5);
    paintLine(painter, {square.topLeft(), square.bottomRight()}, pen);
    paintLine(painter, {square.topRight(), square.bottomLeft()}, pen);
}

void paintHarm(QPainter& painter, const FieldPicture& picture, Cell cell, Recap::Harm harm)
{
    if (picture.showing({cell}).empty())
        return;
    if (harm.fatal)
        picture.stamp(painter, cell, "cross", paintCross);
    // On the cell's upper edge, clear of the piece, unless that is the edge of the map.
    const QPointF badge = board::cellRect(cell).topLeft() + QPointF(13, cell.y > 0 ? 3 : 5);
    paintBadge(painter, picture.art, badge, damageText(harm.damage), fieldColours().enemy, 9);
}

/// An arrow for each attack, and on each cell the sum of its damage.
void paintVolley(QPainter& painter, const FieldPicture& picture, const war::Volley& volley)
{
    std::map<Cell, Recap::Harm> harm;
    for (const war::AttackPreview& preview : volley) {
        paintShot(painter, preview.attack.from, preview.attack.target, fieldColours().own);
        // A shot at a manned base harms two pieces, and the figure is that of one.
        std::map<Cell, war::Hit> hits;
        for (const war::Hit& hit : preview.hits)
            hits.try_emplace(hit.cell, hit);
        if (preview.returnFire)
            hits.try_emplace(preview.returnFire->cell, *preview.returnFire);
        for (const auto& [cell, hit] : hits)
            harm[cell] = {harm[cell].damage + hit.damage, harm[cell].fatal || hit.kills()};
    }
    for (const auto& [cell, sum] : harm)
        paintHarm(painter, picture, cell, sum);
}

void paintPreview(QPainter& painter, const FieldPicture& picture, const war::AttackPreview& preview)
{
    QRectF area;
    for (const Cell cell : war::cellsHit(preview.attack))
        area |= board::cellRect(cell);
    painter.fillRect(area, kit::withAlpha(fieldColours().gold, 0.25));
    paintLine(painter, board::grownBy(area, -1), QPen(fieldColours().enemy, 2));
    paintVolley(painter, picture, {preview});
}

} // namespace

void paintCombatMarks(QPainter& painter, const FieldPicture& picture)
{
    const Marks& marks = picture.marks;
    if (marks.recap) {
        for (const war::Attack& attack : marks.recap->attacks())
            paintShot(painter, attack.from, attack.target, fieldColours().enemy);
        for (const auto& [cell, harm] : marks.recap->harm()) {
            // A unit that has since taken a fallen one's place must not wear its cross.
            if (!harm.fatal || !picture.view.occupied().contains(cell))
                paintHarm(painter, picture, cell, harm);
        }
    }
    for (const Cell cell : picture.showing(marks.armed))
        picture.stamp(painter, cell, "armed", [](QPainter& canvas) { paintSights(canvas, {32.5, 7.5}, 4); });
    const war::CellSet previewed = marks.attack ? war::cellsHit(marks.attack->attack) : war::CellSet();
    for (const Cell cell : picture.showing(marks.targets - previewed))
        picture.stamp(painter, cell, "target",
                      [](QPainter& canvas) { paintSights(canvas, kTile.center() - QPointF(0, 5), 11); });
    if (marks.attack)
        paintPreview(painter, picture, *marks.attack);
    paintVolley(painter, picture, marks.volley);
}

} // namespace gridfire::ui::war_view
