#pragma once

#include <QGraphicsObject>
#include <QVariantAnimation>

#include <chrono>
#include <functional>

namespace gridfire::ui::board {

class BoardScene;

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
    Effect(Extent extent, Frame frame);

    Extent extent_;
    QRectF bounds_;
    Frame frame_;
    QVariantAnimation animation_;
};

/// A flash and sparks.
void playBlast(BoardScene& scene, QPointF centre);

} // namespace gridfire::ui::board
