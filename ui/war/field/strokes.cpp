#include "ui/war/field/field_painter.h"

namespace gridfire::ui::war_view {
namespace {

/// Stroking a path costs nearly as much when the clip then throws it away.
bool isClippedOut(const QPainter& painter, const QRectF& bounds)
{
    return !kit::isRepainted(painter, board::grownBy(bounds, 10));
}

QPen haloOf(const QPen& pen)
{
    return {kit::withAlpha(fieldColours().halo, 0.9), pen.widthF() + 1.8};
}

} // namespace

CellSet FieldPicture::showing(const CellSet& cells) const
{
    const QRectF reach = board::grownBy(exposed, kOverhang);
    CellSet shown;
    for (const Cell cell : cells) {
        if (reach.intersects(board::cellRect(cell)))
            shown.insert(cell);
    }
    return shown;
}

void FieldPicture::stamp(QPainter& painter, Cell cell, const QString& name,
                         const kit::Art::Painting& painting) const
{
    const QRectF square = board::cellRect(cell);
    art.draw(painter, lettering == Lettering::Symbols ? "plain " + name : name, square,
             [&](QPainter& canvas) {
                 canvas.translate(square.topLeft());
                 canvas.setClipRect(board::grownBy(kTile, 0.5), Qt::IntersectClip);
                 painting(canvas);
             });
}

void FieldPicture::stampAll(QPainter& painter, const CellSet& cells, const char* name,
                            const kit::Art::Painting& painting) const
{
    for (const Cell cell : showing(cells))
        stamp(painter, cell, name, painting);
}

void paintBadge(QPainter& painter, const kit::Art& art, QPointF centre, const QString& text,
                const QColor& plate, int size)
{
    const qreal width = QFontMetricsF(kit::letteringFont(painter.font(), size)).horizontalAdvance(text);
    QRectF place(0, 0, width + 0.6 * size, 1.3 * size);
    place.moveCenter(centre);
    art.draw(painter, "badge " + plate.name() + text, board::grownBy(place, 0.5), [&](QPainter& canvas) {
        kit::drawBox(canvas, place, size / 3.0, plate, QPen(fieldColours().halo, 0.8));
        kit::drawLetters(canvas, place, text, kit::inkOn(plate), size);
    });
}

qreal paintFigure(QPainter& painter, const kit::Art& art, QPointF topLeft, const QString& drawing,
                  const QString& number)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const qreal line = metrics.height();
    art.draw(painter, drawing, {topLeft + QPointF(0, 1), QSizeF(line - 2, line - 2)});
    painter.drawText(topLeft + QPointF(line, metrics.ascent()), number);
    return line + metrics.horizontalAdvance(number);
}

QString damageText(int damage)
{
    return QChar(u'−') + QString::number(damage);
}

QPointF middleOf(Cell cell)
{
    return board::cellRect(cell).center();
}

QColor inkOf(Army army)
{
    return army == Army::Own ? fieldColours().own : fieldColours().enemy;
}

QPolygonF lineThrough(std::span<const Cell> cells)
{
    QPolygonF line;
    for (const Cell cell : cells)
        line << middleOf(cell);
    return line;
}

QPolygonF shortened(QPolygonF line, qreal by)
{
    QLineF last(line[line.size() - 2], line.back());
    last.setLength(last.length() - by);
    line.back() = last.p2();
    return line;
}

void paintGoalFrame(QPainter& painter, const QRectF& square, Army army)
{
    const QColor colour = army == Army::Own ? fieldColours().gold : fieldColours().threat;
    const qreal width = square.width() / 16;
    painter.setBrush(kit::withAlpha(colour, 0.16));
    for (const QPen& pen : {QPen(colour.darker(200), 1.6 * width),
                            QPen(colour, width, army == Army::Own ? Qt::SolidLine : Qt::DotLine)}) {
        painter.setPen(pen);
        painter.drawRect(board::grownBy(square, -width));
    }
}

void paintHatching(QPainter& painter, const QRectF& square, const QPen& pen, int gap)
{
    const auto side = static_cast<int>(square.width());
    painter.setPen(pen);
    for (int along = gap; along < 2 * side; along += gap) {
        const QPointF end(std::min(along, side), std::max(0, along - side));
        painter.drawLine(square.topLeft() + end, square.topLeft() + QPointF(end.y(), end.x()));
    }
}

void paintLine(QPainter& painter, const QPolygonF& line, const QPen& pen, Qt::PenCapStyle cap)
{
    if (isClippedOut(painter, line.boundingRect()))
        return;
    for (QPen stroke : {haloOf(pen), pen}) {
        stroke.setCapStyle(cap);
        stroke.setJoinStyle(Qt::RoundJoin);
        painter.setPen(stroke);
        if (line.size() == 2)
            painter.drawLine(line.front(), line.back());
        else
            painter.drawPolyline(line);
    }
}

// Stamped one by one, which is many times faster than a dashed pen with round caps.
void paintDots(QPainter& painter, const kit::Art& art, const QPolygonF& line, const QPen& pen)
{
    constexpr qreal kSpacing = board::kCellSide / 6; // So that routes which overlap share their dots.
    const QString name = QString::asprintf("dot %x %g", pen.color().rgba(), pen.widthF());
    const QPen halo = haloOf(pen);
    qreal along = 0;
    for (qsizetype corner = 1; corner < line.size(); ++corner) {
        const QLineF leg(line[corner - 1], line[corner]);
        while (along < leg.length()) {
            const QPointF dot = leg.pointAt(along / leg.length());
            if (const QRectF place = board::grownBy({dot, dot}, halo.widthF() / 2);
                kit::isRepainted(painter, place)) {
                art.draw(painter, name, place, [&](QPainter& canvas) {
                    for (const QPen& disc : {halo, pen})
                        kit::drawDisc(canvas, dot, disc.widthF() / 2, disc.color());
                });
            }
            along += kSpacing;
        }
        along -= leg.length();
    }
}

void paintArrowhead(QPainter& painter, const QPolygonF& line, const QPen& pen)
{
    const QLineF shaft(line[line.size() - 2], line.back());
    const QPointF along = (shaft.p2() - shaft.p1()) / shaft.length() * (3 + pen.widthF());
    const QPointF across(-along.y(), along.x());
    const QPointF base = shaft.p2() - along * 0.7;
    const QPolygonF head{shaft.p2() + along * 0.8, base + across * 0.85, base - across * 0.85};
    if (!isClippedOut(painter, head.boundingRect()))
        kit::drawPolygon(painter, head, pen.color(), QPen(fieldColours().halo, 0.9));
}

void paintArrow(QPainter& painter, const QPolygonF& line, const QPen& pen, Qt::PenCapStyle cap)
{
    paintLine(painter, line, pen, cap);
    paintArrowhead(painter, line, pen);
}

void paintShot(QPainter& painter, Cell from, Cell target, const QColor& colour)
{
    // Up or down a column, it keeps to the side, clear of the pieces' HP.
    const QPointF aside(from.x == target.x ? 17.5 : 0, 0);
    const QPolygonF back = shortened({middleOf(target) + aside, middleOf(from) + aside}, 12);
    // A single line with square ends takes Qt's fast path, and a turn can leave a dozen of these.
    paintArrow(painter, shortened({back.back(), back.front()}, 15), QPen(colour, 1.5), Qt::SquareCap);
}

} // namespace gridfire::ui::war_view
