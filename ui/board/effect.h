#pragma once

#include <QGraphicsObject>
#include <QVariantAnimation>

#include <chrono>
#include <functional>

namespace gridfire::ui::board {

/// A short animation over a board that then removes itself. It shows what has already happened and holds no
/// state, so leaving it out loses nothing.
class Effect : public QGraphicsObject {
    Q_OBJECT

public:
    /// Paints one frame, in scene coordinates; `progress` runs from 0 to 1.
    using Frame = std::function<void(QPainter& painter, qreal progress)>;

    static void play(QGraphicsScene& scene, const QRectF& bounds, std::chrono::milliseconds duration,
                     Frame frame);

    QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Effect(const QRectF& bounds, Frame frame);

    QRectF bounds_;
    Frame frame_;
    QVariantAnimation animation_;
};

/// Rings and droplets.
void playSplash(QGraphicsScene& scene, QPointF centre);
/// A flash and sparks.
void playBlast(QGraphicsScene& scene, QPointF centre);

} // namespace gridfire::ui::board
