#pragma once

#include "ui/kit/theme/art.h"

#include <QColor>
#include <QPointF>

class QPainter;

// What effects are made of. `progress` runs from 0 to 1, and nothing strays more than a cell from `centre`.

namespace gridfire::ui::board {

/// Quick at first, then slowing to a stop.
qreal easedOut(qreal progress);
/// The progress of a part that runs between two moments of the whole: 0 before it, 1 after it.
qreal phaseOf(qreal progress, qreal from, qreal to);

/// An animation that paints `frame` around the origin, no further out than `reach`. It has only so many
/// frames, so each is painted once and then kept.
struct Flipbook {
    const char* name;
    int frames;
    qreal reach;
    void (*frame)(QPainter& painter, qreal progress);

    /// Nothing before it starts or after it ends.
    void draw(QPainter& painter, const kit::Art& art, QPointF centre, qreal progress) const;
};

void drawDisc(QPainter& painter, QPointF centre, qreal radius, const QColor& colour);
/// A disc from the cache, for what moves or fades from frame to frame.
void drawPuff(QPainter& painter, const kit::Art& art, QPointF centre, qreal radius, const QColor& colour);
/// Specks flying outwards.
void drawSpray(QPainter& painter, QPointF centre, qreal progress, const QColor& colour);
/// A flash, a fireball and sparks.
void drawBlast(QPainter& painter, const kit::Art& art, QPointF centre, qreal progress);

} // namespace gridfire::ui::board
