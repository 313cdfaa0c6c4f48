#include "ui/puzzle/board/grid_painter.h"

#include "ui/board/board_scene.h"
#include "ui/board/ships.h"

#include <QPainter>

namespace gridfire::ui::puzzle_view {

using board::cellRect;
using board::grownBy;
using puzzle::Mark;
using puzzle::Piece;

QPainterPath shapeOf(puzzle::Piece piece, const QRectF& square)
{
    // Drawn about the middle of a square of side 40, an end with its flat side to the right.
    constexpr QRectF kHull(-14, -14, 28, 28);
    QPainterPath path;
    switch (piece) {
    case Piece::Unknown: break;
    case Piece::Water:
        for (const qreal y : {-3.5, 3.5}) {
            path.moveTo(-9, y);
            path.quadTo(-4.5, y - 4.5, 0, y);
            path.quadTo(4.5, y + 4.5, 9, y);
        }
        break;
    case Piece::Boat: path.addEllipse(kHull); break;
    case Piece::Middle: path.addRect(kHull); break;
    case Piece::Part: path.addRoundedRect(-11.5, -11.5, 23, 23, 6.5, 6.5); break;
    default:
        path.moveTo(kHull.topRight());
        path.arcTo(kHull, 90, 180);
        path.lineTo(kHull.bottomRight());
        path.closeSubpath();
    }
    const Cell inwards = inwardsFrom(piece).value_or(Cell{1, 0});
    const qreal scale = square.width() / 40;
    return QTransform(inwards.x * scale, inwards.y * scale, -inwards.y * scale, inwards.x * scale,
                      square.center().x(), square.center().y())
        .map(path);
}

Cell totalCell(BoardSize size, puzzle::Line line)
{
    return line.direction == puzzle::Direction::Across ? Cell{size.width, line.index}
                                                       : Cell{line.index, size.height};
}

QString totalText(puzzle::Total total)
{
    return total ? QString::number(*total) : "?";
}

void drawLetters(QPainter& painter, const QRectF& place, const QString& text, const QColor& colour,
                 int pixels, bool bold, int flags)
{
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(place, flags, text);
}

QRectF rectOf(const puzzle::Ship& ship)
{
    return cellRect(ship.origin) | cellRect(ship.cell(ship.length - 1));
}

void GridPainter::ground(Cell cell, Mark mark, bool given)
{
    const QColor sea = onPaper() ? kit::blend(theme_.panel, theme_.accent, given ? 0.3 : 0.12)
                                 : theme_.shallowSea.darker(!given                           ? 100
                                                            : theme_.look == kit::Look::Dark ? 135
                                                                                             : 160);
    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing, false);
    painter_.fillRect(cellRect(cell), mark == Mark::Unknown ? theme_.panel : sea);
    painter_.restore();
    if (mark != Mark::Water)
        return;
    art_.draw(painter_, given ? "given water" : "water", cellRect(cell), [&](QPainter& canvas) {
        const QColor ink = kit::withAlpha(theme_.boardInk, given ? 0.95 : 0.4);
        canvas.strokePath(shapeOf(Piece::Water, cellRect(cell)),
                          QPen(ink, given ? 2 : 1.4, Qt::SolidLine, Qt::RoundCap));
    });
}

void GridPainter::piece(Cell cell, Piece piece, bool given)
{
    const QString name = QString(given ? "given %1" : "piece %1").arg(static_cast<int>(piece));
    art_.draw(painter_, name, cellRect(cell), [&](QPainter& canvas) {
        const QPainterPath shape = shapeOf(piece, cellRect(cell));
        if (!onPaper())
            canvas.fillPath(shape.translated(1, 2), kit::withAlpha(0x06182a, 0.35));
        canvas.setPen(QPen(onPaper() ? theme_.accent : QColor(0x1d2a35), 1.3));
        canvas.setBrush(onPaper() ? kit::blend(theme_.panel, theme_.accent, given ? 1 : 0.55)
                                  : QColor(0xd5dde4));
        canvas.drawPath(shape);
        if (!onPaper()) // A deck, as the whole ships have.
            canvas.fillPath(shapeOf(piece, grownBy(cellRect(cell), -5)), QColor(0x8496a6));
    });
}

void GridPainter::ship(const puzzle::Ship& ship)
{
    if (ship.length <= board::kLongestDrawnShip)
        return board::drawShip(painter_, art_, board::shipArt(ship.length), rectOf(ship));
    for (int index = 0; index < ship.length; ++index)
        piece(ship.cell(index), ship.piece(index), false);
}

void GridPainter::dogEar(Cell cell)
{
    const QPointF corner = cellRect(cell).topRight() + QPointF(-0.5, 0.5);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(theme_.cursor);
    painter_.drawPolygon(QPolygonF{corner, corner - QPointF(11, 0), corner + QPointF(0, 11)});
}

void GridPainter::fault(Cell cell)
{
    painter_.fillRect(grownBy(cellRect(cell), -0.5), QColor(onPaper() ? 0xf3b5ad : 0xd6402f));
}

void GridPainter::total(Cell cell, puzzle::Total total, puzzle::Tally tally, bool fillable, bool pointed)
{
    const bool met = tally == puzzle::Tally::Met;
    const bool broken = !met && tally != puzzle::Tally::Open;
    QColor ink = pointed ? theme_.accent : theme_.text;
    const QRectF plate = grownBy(cellRect(cell), -4);
    if (broken) {
        frame(plate, Qt::NoPen, theme_.danger);
        ink = theme_.onAccent;
    } else if (fillable) {
        ink = theme_.success;
        painter_.setPen(QPen(ink, 1.3));
        painter_.setBrush(kit::withAlpha(ink, 0.12));
        painter_.drawEllipse(grownBy(plate, -2));
    } else if (met) {
        ink = kit::withAlpha(theme_.mutedText, 0.75);
    }
    drawLetters(painter_, plate, totalText(total), ink, met ? 16 : 20, !met || fillable);
}

void GridPainter::spotlight(const Spotlight& spotlight)
{
    QPainterPath lit;
    for (const Cell cell : spotlight.lit)
        lit.addRect(cellRect(cell));
    lit = lit.simplified();
    painter_.fillPath(lit, kit::withAlpha(0xffe680, 0.2));
    painter_.strokePath(lit, QPen(kit::withAlpha(0x1d2a35, 0.7), 4.6));
    painter_.strokePath(lit, QPen(QColor(0xffd84a), 3));
    for (const puzzle::Ship& place : spotlight.places)
        frame(grownBy(rectOf(place), -2), QPen(amber(), 1.8, Qt::DashLine), kit::withAlpha(amber(), 0.14));
    int number = 0;
    for (const puzzle::Change& link : spotlight.supposed) {
        ++number;
        for (const puzzle::Decision decision : link) {
            ghost(decision, theme_.mutedText);
            const QRectF corner(cellRect(decision.cell).topLeft() + QPointF(1, 1), QSizeF(16, 16));
            frame(corner, Qt::NoPen, theme_.text);
            drawLetters(painter_, corner, QString::number(number), theme_.panel, 10);
        }
    }
    for (const puzzle::Decision decision : spotlight.decided) {
        frame(grownBy(cellRect(decision.cell), -2), QPen(amber(), 2.2), kit::withAlpha(amber(), 0.15));
        if (spotlight.supposed.empty())
            ghost(decision, theme_.accent);
    }
    for (const Cell cell : spotlight.wrong) {
        const QRectF badge = grownBy(cellRect(cell), -8);
        frame(badge, QPen(theme_.panel, 1.5), theme_.danger);
        drawLetters(painter_, badge, "×", theme_.onAccent, 20);
    }
}

void GridPainter::ghost(puzzle::Decision decision, const QColor& colour)
{
    const bool ship = decision.mark == Mark::Ship;
    painter_.setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap));
    painter_.setBrush(ship ? QBrush(kit::withAlpha(colour, 0.35)) : QBrush());
    painter_.drawPath(shapeOf(ship ? Piece::Part : Piece::Water, cellRect(decision.cell)));
}

void GridPainter::frame(const QRectF& place, const QPen& pen, const QBrush& fill)
{
    painter_.setPen(pen);
    painter_.setBrush(fill);
    painter_.drawRoundedRect(grownBy(place, -1.5), 5, 5);
}

} // namespace gridfire::ui::puzzle_view
