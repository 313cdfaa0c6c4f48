#pragma once

#include "ui/board/board_scene.h"

#include <QGraphicsObject>
#include <QVariantAnimation>

#include <chrono>

namespace gridfire::ui::board {

/// A short animation over a board that then removes itself. It shows what has already happened and holds no
/// state, so leaving it out loses nothing.
class Effect : public QGraphicsObject {
    Q_OBJECT

public:
    /// Paints one frame, in scene coordinates; `progress` runs from 0 to 1.
    using Frame = std::function<void(QPainter& painter, qreal progress)>;
    /// What that frame covers.
    using Extent = std::function<QRectF(qreal progress)>;

    /// The scene owns the effect. Deleting it cuts it short.
    static Effect* play(QGraphicsScene& scene, const QRectF& bounds, std::chrono::milliseconds duration,
                        Frame frame);
    /// For something small that travels far: only where it was and where it is are painted again.
    static Effect* play(QGraphicsScene& scene, Extent extent, std::chrono::milliseconds duration,
                        Frame frame);

    QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Effect() = default;

    QRectF bounds_;
    Frame frame_;
    QVariantAnimation animation_;
};

// What effects are made of. `progress` runs from 0 to 1, and nothing strays more than a cell from `centre`.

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

/// A disc from the cache, for what moves or fades from frame to frame.
void drawPuff(QPainter& painter, const kit::Art& art, QPointF centre, qreal radius, const QColor& colour);
/// Specks flying out from the origin.
void drawSpray(QPainter& painter, qreal progress, const QColor& colour);
/// A flash, a fireball and sparks.
void drawBlast(QPainter& painter, const kit::Art& art, QPointF centre, qreal progress);

} // namespace gridfire::ui::board
