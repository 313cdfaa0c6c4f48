// Where units can go, where they are going, and what has been or could be hit.

#include "common/overloaded.h"
#include "ui/war/field/field_painter.h"

#include <QPainterPath>

namespace gridfire::ui::war_view {
namespace {

using Stress = StandingOrderMark::Stress;

QPolygonF lineOf(const RouteMark& mark)
{
    return QPolygonF{middleOf(mark.from)} + lineThrough(mark.route.path);
}

void paintFlag(QPainter& painter, QPointF foot, const QColor& cloth, qreal size = 1)
{
    paintLine(painter, {foot, foot - QPointF(0, 14 * size)}, QPen(fieldColours().own, 1.4));
    const QPolygonF pennant{QPointF(0, -15) * size, QPointF(11, -11) * size, QPointF(0, -7) * size};
    kit::drawPolygon(painter, pennant.translated(foot), cloth,
                     QPen(cloth == fieldColours().own ? fieldColours().halo : fieldColours().own, 0.8));
}

/// Over a piece a flag moves aside, and not to another cell.
QPointF flagFootOn(const war::Observation& view, Cell cell)
{
    const bool taken = view.occupied().contains(cell) || view.layout().allBases().contains(cell);
    return middleOf(cell) + (taken ? QPointF(-17, 6) : QPointF(0, 3));
}

/// This turn's steps are an arrow, and later ones dots that lead to a flag.
void paintRoute(QPainter& painter, const kit::Art& art, const RouteMark& mark)
{
    const QPolygonF line = lineOf(mark);
    const int now = mark.route.stepsThisTurn;
    if (now + 1 < line.size()) {
        paintDots(painter, art, line.mid(now), QPen(fieldColours().own, 3));
        paintFlag(painter, line.back(), fieldColours().own);
    }
    if (now > 0)
        paintArrow(painter, line.first(now + 1), QPen(fieldColours().own, 3.2));
}

void paintBuildMark(QPainter& painter)
{
    const QPointF middle = kTile.center() - QPointF(0, 2);
    kit::drawDisc(painter, middle, 9, kit::withAlpha(fieldColours().halo, 0.7),
                  QPen(fieldColours().own, 1.4, Qt::DashLine));
    painter.setPen(QPen(fieldColours().own, 2));
    painter.drawLine(middle - QPointF(4, 0), middle + QPointF(4, 0));
    painter.drawLine(middle - QPointF(0, 4), middle + QPointF(0, 4));
}

void paintPlate(QPainter& painter, const QColor& fill, const QPen& edge)
{
    kit::drawBox(painter, board::grownBy(kTile, -1.6), 6, fill, edge);
}

void paintEye(QPainter& painter)
{
    const FieldColours& colours = fieldColours();
    const QPointF eye(9, 7);
    QPainterPath lids(eye - QPointF(5.5, 0));
    lids.quadTo(eye - QPointF(0, 7), eye + QPointF(5.5, 0));
    lids.quadTo(eye + QPointF(0, 7), eye - QPointF(5.5, 0));
    painter.setPen(QPen(colours.own, 0.9));
    painter.setBrush(colours.halo);
    painter.drawPath(lids);
    kit::drawDisc(painter, eye, 1.6, colours.own, painter.pen());
}

/// A tint, with a line round the outside.
void paintFieldOfFire(QPainter& painter, const FieldPicture& picture)
{
    const CellSet& field = picture.marks.fieldOfFire;
    const QColor colour = fieldColours().gunRange;
    for (const Cell cell : picture.showing(field)) {
        const QRectF square = board::cellRect(cell);
        painter.fillRect(square, kit::withAlpha(colour, 0.16));
        for (const Cell step : kOrthogonalSteps) {
            if (!picture.view.layout().contains(cell + step) || !field.contains(cell + step))
                painter.fillRect(square & square.translated(QPointF(step.x, step.y) * (board::kCellSide - 2)),
                                 colour);
        }
    }
}

void paintSuggestion(QPainter& painter, const FieldPicture& picture)
{
    const QColor colour = fieldColours().advice;
    for (const war::Move& order : picture.marks.suggestion) {
        std::visit(
            Overloaded{
                [&](const war::Build& build) {
                    painter.setOpacity(0.6);
                    picture.art.draw(painter, unitArt(build.type, Army::Own),
                                     board::grownBy(board::cellRect(build.cell), -5));
                    painter.setOpacity(1);
                    paintBadge(painter, picture.art, middleOf(build.cell) + QPointF(-12, -12), "+", colour,
                               9);
                },
                [&](const war::March& march) {
                    paintArrow(painter, {middleOf(march.from), middleOf(march.to)}, QPen(colour, 2.6));
                },
                [&](const war::Attack& attack) { paintShot(painter, attack.from, attack.target, colour); },
                [](const auto& /*other*/) {},
            },
            order);
    }
}

/// Small sights, in a corner.
void paintArmedMark(QPainter& painter)
{
    const QPointF middle(34, 5.5);
    for (const QPen& pen : {QPen(fieldColours().halo, 3), QPen(fieldColours().enemy, 1.5)}) {
        kit::drawDisc(painter, middle, 3, Qt::NoBrush, pen);
        for (const Cell step : kOrthogonalSteps)
            painter.drawLine(middle, middle + QPointF(step.x, step.y) * 5);
    }
}

/// A red plate with a sight's four ticks, which shows round the piece that stands on it.
void paintTarget(QPainter& painter)
{
    const QColor colour = fieldColours().threat;
    paintPlate(painter, kit::withAlpha(kit::blend(colour, fieldColours().halo, 0.6), 0.85),
               QPen(colour, 1.8));
    for (const Cell step : kOrthogonalSteps)
        painter.drawLine(kTile.center() + QPointF(step.x, step.y) * 18,
                         kTile.center() + QPointF(step.x, step.y) * 14);
}

} // namespace

void paintGroundMarks(QPainter& painter, const FieldPicture& picture)
{
    const FieldColours& colours = fieldColours();
    const Marks& marks = picture.marks;
    paintFieldOfFire(painter, picture);
    picture.stampAll(painter, marks.sight - marks.reachable, "light",
                     [&](QPainter& canvas) { canvas.fillRect(kTile, kit::withAlpha(colours.gold, 0.24)); });
    picture.stampAll(painter, marks.reachable | marks.places, "reach", [&](QPainter& canvas) {
        paintPlate(canvas, colours.reach, QPen(kit::withAlpha(colours.halo, 0.85), 1));
        kit::drawDisc(canvas, kTile.center(), 2.6, colours.own, canvas.pen());
    });
    picture.stampAll(painter, marks.sight, "eye", paintEye);
    picture.stampAll(painter, marks.threatened, "threat", [&](QPainter& canvas) {
        paintHatching(canvas, kTile, QPen(kit::withAlpha(colours.threat, 0.65), 1.3), 10);
    });
    picture.stampAll(painter, marks.sites | marks.selected, "chosen", [&](QPainter& canvas) {
        paintPlate(canvas, kit::withAlpha(colours.gold, 0.85), QPen(colours.own, 1.6));
    });
    for (const StandingOrderMark& order : marks.standingOrders) {
        const bool strong = order.stress == Stress::Strong;
        painter.setOpacity(strong ? 1 : order.stress == Stress::Plain ? 0.85 : 0.3);
        // A unit that stands and fights has no way to show.
        if (!order.way.route.path.empty() || order.kind == war::OrderKind::March)
            paintDots(painter, picture.art, lineOf(order.way), QPen(colours.own, strong ? 3.6 : 2.8));
    }
    painter.setOpacity(1);
    if (marks.recap) {
        const QPen pen(colours.enemy, 2.2);
        for (const std::vector<Cell>& march : marks.recap->marches()) {
            const QPolygonF trail = shortened(lineThrough(march), 22);
            paintDots(painter, picture.art, trail, pen);
            paintArrowhead(painter, trail, pen);
        }
    }
}

void paintOrderMarks(QPainter& painter, const FieldPicture& picture)
{
    const Marks& marks = picture.marks;
    for (const StandingOrderMark& order : marks.standingOrders) {
        painter.setOpacity(order.stress == Stress::Faint ? 0.35 : 1);
        if (!picture.showing({order.flag}).empty())
            paintFlag(painter, flagFootOn(picture.view, order.flag), fieldColours().own);
        painter.setOpacity(1);
        if (order.kind == war::OrderKind::Advance) {
            picture.stampAll(painter, {order.way.from}, "advancing", [](QPainter& canvas) {
                for (const qreal x : {2.5, 6.5})
                    paintLine(canvas, QPolygonF{{x, 2.5}, {x + 3, 5.5}, {x, 8.5}},
                              QPen(fieldColours().own, 1.5));
            });
        }
    }
    if (marks.rallyFlag && !picture.showing({*marks.rallyFlag}).empty())
        paintFlag(painter, flagFootOn(picture.view, *marks.rallyFlag) + QPointF(0, 4), fieldColours().gold,
                  1.7);
    picture.stampAll(painter, marks.buildCell ? CellSet::of(*marks.buildCell) : marks.sites, "buildCell",
                     paintBuildMark);
    paintSuggestion(painter, picture);
    if (marks.route && marks.attack) // The unit is drawn at its end, in place of an arrowhead.
        paintLine(painter, shortened(lineOf(*marks.route), 14), QPen(fieldColours().own, 3.2));
    else if (marks.route)
        paintRoute(painter, picture.art, *marks.route);

    picture.stampAll(painter, marks.armed, "armed", paintArmedMark);
    picture.stampAll(painter, marks.targets, "target", paintTarget);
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
