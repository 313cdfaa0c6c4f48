#pragma once

// Small things that several of the battlefield's layers draw. Sizes are in scene units.

#include "common/cell.h"
#include "ui/kit/theme/art.h"
#include "ui/war/words/words.h"

#include <QPainter>

#include <span>

namespace gridfire::ui::war_view {

/// Bold text in the middle of `place`, `size` scene units high.
void paintLetters(QPainter& painter, const QRectF& place, const QString& text, int size,
                  const QColor& colour);
/// Short text on a rounded plate.
void paintBadge(QPainter& painter, const kit::Art& art, QPointF centre, const QString& text,
                const QColor& plate, int size);
/// A number behind a small drawing, which needs no translating and little room. Returns its width.
qreal paintFigure(QPainter& painter, const kit::Art& art, QPointF topLeft, const QString& drawing,
                  const QString& number);
/// "−40".
QString damageText(int damage);

QPointF middleOf(Cell cell);
QPolygonF lineThrough(std::span<const Cell> cells);
/// Stops a line short of the piece that stands at its end.
QPolygonF shortened(QPolygonF line, qreal by);

/// Marks a cell that a goal names: with a whole line for the player's, and a broken one for the enemy's.
void paintGoalFrame(QPainter& painter, const QRectF& square, Army army);

/// Diagonal lines across a square, which carry on into its neighbours. `gap` divides its side.
void paintHatching(QPainter& painter, const QRectF& square, const QPen& pen, int gap);
/// A line with a halo around it.
void paintLine(QPainter& painter, const QPolygonF& line, const QPen& pen, Qt::PenCapStyle cap = Qt::RoundCap);
/// The same in dots.
void paintDots(QPainter& painter, const kit::Art& art, const QPolygonF& line, const QPen& pen);
/// At the line's last point.
void paintArrowhead(QPainter& painter, const QPolygonF& line, const QPen& pen);
/// A line and its head.
void paintArrow(QPainter& painter, const QPolygonF& line, const QPen& pen);
/// An arrow from one piece to another, which touches neither.
void paintShot(QPainter& painter, Cell from, Cell target, const QColor& colour);

} // namespace gridfire::ui::war_view
