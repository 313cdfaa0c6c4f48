#include "ui/board/board_scene.h"
#include "ui/war/field/field_colours.h"
#include "ui/war/field/field_painter.h"
#include "ui/war/field/strokes.h"

#include <span>

namespace gridfire::ui::war_view {
namespace {

QPointF middleOf(Cell cell)
{
    return board::cellRect(cell).center();
}

QPolygonF lineThrough(std::span<const Cell> cells)
{
    QPolygonF line;
    for (const Cell cell : cells)
        line << middleOf(cell);
    return line;
}

/// Stops a line short of the piece that stands at its end.
QPolygonF shortened(QPolygonF line, qreal by)
{
    QLineF last(line[line.size() - 2], line.back());
    last.setLength(last.length() - by);
    line.back() = last.p2();
    return line;
}

QPolygonF lineOf(const RouteMark& mark)
{
    return QPolygonF{middleOf(mark.from)} + lineThrough(mark.route.path);
}

void paintFlag(QPainter& painter, QPointF foot)
{
    paintLine(painter, {foot, foot - QPointF(0, 14)}, QPen(fieldColours().own, 1.4));
    painter.setPen(QPen(fieldColours().halo, 0.8));
    painter.setBrush(fieldColours().own);
    painter.drawPolygon(QPolygonF{{0, -15}, {11, -11}, {0, -7}}.translated(foot));
}

/// This turn's steps are an arrow, and later ones dots that lead to a flag.
void paintRoute(QPainter& painter, const RouteMark& mark)
{
    const QPolygonF line = lineOf(mark);
    const int now = mark.route.stepsThisTurn;
    if (now + 1 < line.size()) {
        paintLine(painter, line.mid(now), QPen(fieldColours().own, 3, Qt::DotLine));
        paintFlag(painter, line.back());
    }
    if (now > 0)
        paintArrow(painter, line.first(now + 1), QPen(fieldColours().own, 3.2));
}

void paintMuster(QPainter& painter, Cell cell)
{
    const QPointF middle = middleOf(cell);
    const QPen pen(fieldColours().own, 2);
    painter.setPen(QPen(pen.color(), 1.4, Qt::DashLine));
    painter.setBrush(kit::withAlpha(fieldColours().halo, 0.75));
    painter.drawEllipse(middle, 12, 12);
    painter.setPen(pen);
    painter.drawLine(middle - QPointF(5, 0), middle + QPointF(5, 0));
    painter.drawLine(middle - QPointF(0, 5), middle + QPointF(0, 5));
}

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

void paintHarm(QPainter& painter, Cell cell, int damage, bool fatal)
{
    const QRectF square = board::cellRect(cell).adjusted(11, 8, -11, -14);
    if (fatal) {
        const QPen pen(fieldColours().enemy, 3.5);
        paintLine(painter, {square.topLeft(), square.bottomRight()}, pen);
        paintLine(painter, {square.topRight(), square.bottomLeft()}, pen);
    }
    // On the cell's upper edge, clear of the piece, unless that is the edge of the map.
    const QPointF badge = board::cellRect(cell).topLeft() + QPointF(10, cell.y > 0 ? 1.5 : 4);
    paintBadge(painter, badge + QPointF(cell.x > 0 ? 0 : 2, 0), damageText(damage), fieldColours().enemy, 8);
}

void paintShot(QPainter& painter, const war::Attack& attack, const QColor& colour)
{
    const QPolygonF back = shortened({middleOf(attack.target), middleOf(attack.from)}, 12);
    paintArrow(painter, shortened({back.back(), back.front()}, 15), QPen(colour, 1.5));
}

void paintPreview(QPainter& painter, const war::AttackPreview& preview)
{
    QRectF area;
    for (const Cell cell : war::cellsHit(preview.attack))
        area |= board::cellRect(cell);
    painter.fillRect(area, kit::withAlpha(fieldColours().gold, 0.25));
    paintLine(painter, area.adjusted(1, 1, -1, -1), QPen(fieldColours().enemy, 2));
    paintShot(painter, preview.attack, fieldColours().own);
    for (const war::Hit& hit : preview.hits)
        paintHarm(painter, hit.cell, hit.damage, hit.kills());
    if (const std::optional<war::Hit>& answer = preview.returnFire)
        paintHarm(painter, answer->cell, answer->damage, answer->kills());
}

} // namespace

void paintGroundMarks(QPainter& painter, const FieldPicture& picture)
{
    const FieldColours& colours = fieldColours();
    const Marks& marks = picture.marks;
    for (const Cell cell : marks.reachable) {
        painter.setPen(QPen(kit::withAlpha(colours.halo, 0.85), 1));
        painter.setBrush(colours.reach);
        painter.drawRoundedRect(board::cellRect(cell).adjusted(2, 2, -2, -2), 4, 4);
        painter.setBrush(colours.own);
        painter.drawEllipse(middleOf(cell), 2.6, 2.6);
    }
    for (const Cell cell : marks.threatened)
        paintHatching(painter, board::cellRect(cell), QPen(kit::withAlpha(colours.threat, 0.65), 1.3), 10);
    for (const Cell cell : marks.sites)
        painter.fillRect(board::cellRect(cell).adjusted(1, 1, -1, -1), kit::withAlpha(colours.gold, 0.7));
    if (marks.selected)
        painter.fillRect(board::cellRect(*marks.selected), colours.gold);
    for (const StandingOrderMark& order : marks.standingOrders) {
        painter.setOpacity(order.way.from == marks.selected ? 1 : 0.7);
        paintLine(painter, lineOf(order.way) << middleOf(order.flag), QPen(colours.own, 2, Qt::DotLine));
    }
    painter.setOpacity(1);
    if (marks.recap) {
        for (const std::vector<Cell>& march : marks.recap->marches())
            paintArrow(painter, shortened(lineThrough(march), 22), QPen(colours.enemy, 2.2, Qt::DotLine));
    }
}

void paintCombatMarks(QPainter& painter, const FieldPicture& picture)
{
    const Marks& marks = picture.marks;
    if (marks.recap) {
        for (const war::Attack& attack : marks.recap->attacks())
            paintShot(painter, attack, fieldColours().enemy);
        for (const auto& [cell, harm] : marks.recap->harm())
            paintHarm(painter, cell, harm.damage, harm.fatal);
    }
    for (const StandingOrderMark& order : marks.standingOrders) {
        // Over a piece the flag moves aside, and not to another cell.
        const bool taken =
            picture.view.occupied().contains(order.flag) || order.flag == picture.view.enemyBase();
        paintFlag(painter, middleOf(order.flag) + (taken ? QPointF(-17, 10) : QPointF()));
    }
    if (marks.muster)
        paintMuster(painter, *marks.muster);
    for (const Cell cell : marks.sites)
        paintMuster(painter, cell);
    if (marks.selected)
        paintLine(painter, board::cellRect(*marks.selected).adjusted(1, 1, -1, -1),
                  QPen(fieldColours().own, 1.6));
    for (const Cell cell : marks.armed)
        paintSights(painter, board::cellRect(cell).topRight() + QPointF(-7, 7), 4);
    for (const Cell cell :
         marks.targets - (marks.attack ? war::cellsHit(marks.attack->attack) : war::CellSet()))
        paintSights(painter, middleOf(cell), 17);
    if (marks.route)
        paintRoute(painter, *marks.route);
    if (marks.attack)
        paintPreview(painter, *marks.attack);
}

} // namespace gridfire::ui::war_view
