#include "ui/war/field/strokes.h"

#include "ui/kit/theme.h"
#include "ui/war/field/field_colours.h"

namespace gridfire::ui {
namespace {

QFont boldOfSize(QFont font, int size)
{
    font.setPixelSize(size);
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

void paintLetters(QPainter& painter, const QRectF& place, const QString& text, int size, const QColor& colour)
{
    painter.setFont(boldOfSize(painter.font(), size));
    painter.setPen(colour);
    painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintBadge(QPainter& painter, QPointF centre, const QString& text, const QColor& plate, int size)
{
    const qreal width = QFontMetricsF(boldOfSize(painter.font(), size)).horizontalAdvance(text);
    QRectF place(0, 0, width + 0.6 * size, 1.3 * size);
    place.moveCenter(centre);
    painter.setPen(QPen(fieldColours().halo, 0.8));
    painter.setBrush(plate);
    painter.drawRoundedRect(place, size / 3.0, size / 3.0);
    paintLetters(painter, place, text, size, fieldColours().halo);
}

QString damageText(int damage)
{
    return QChar(u'−') + QString::number(damage);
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

void paintLine(QPainter& painter, const QPolygonF& line, const QPen& pen)
{
    const qreal glow = pen.style() == Qt::SolidLine ? 0.9 : 0.55;
    painter.setPen(QPen(withAlpha(fieldColours().halo, glow), pen.widthF() + 1.8, Qt::SolidLine, Qt::RoundCap,
                        Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setPen(QPen(pen.color(), pen.widthF(), pen.style(), Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

void paintArrow(QPainter& painter, const QPolygonF& line, const QPen& pen)
{
    paintLine(painter, line, pen);
    const QLineF last = QLineF(line[line.size() - 2], line.back()).unitVector();
    const QPointF along = (last.p2() - last.p1()) * (3 + pen.widthF());
    const QPointF across(-along.y(), along.x());
    const QPointF base = line.back() - along * 0.7;
    painter.setPen(QPen(fieldColours().halo, 0.9));
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF{line.back() + along * 0.8, base + across * 0.85, base - across * 0.85});
}

} // namespace gridfire::ui
