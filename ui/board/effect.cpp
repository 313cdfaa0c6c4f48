#include "ui/board/effect.h"

#include "ui/board/board_scene.h"
#include "ui/board/particles.h"

#include <QPainter>

namespace gridfire::ui::board {

Effect::Effect(Extent extent, Frame frame)
    : extent_(std::move(extent)), bounds_(extent_(0)), frame_(std::move(frame))
{
    constexpr qreal kAboveEverything = 1000;
    setZValue(kAboveEverything);
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        // Qt would do this later, and forgets the old place if any repaint comes first.
        if (scene() != nullptr)
            scene()->update(bounds_);
        prepareGeometryChange();
        bounds_ = extent_(progress.toReal());
    });
    connect(&animation_, &QVariantAnimation::finished, this, &QObject::deleteLater);
}

Effect* Effect::play(QGraphicsScene& scene, const QRectF& bounds, std::chrono::milliseconds duration,
                     Frame frame)
{
    return play(
        scene, [bounds](qreal) { return bounds; }, duration, std::move(frame));
}

Effect* Effect::play(QGraphicsScene& scene, Extent extent, std::chrono::milliseconds duration, Frame frame)
{
    auto* effect = new Effect(std::move(extent), std::move(frame));
    scene.addItem(effect);
    effect->animation_.setDuration(static_cast<int>(duration.count()));
    effect->animation_.start();
    return effect;
}

void Effect::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    frame_(*painter, animation_.currentValue().toReal());
}

void playBlast(BoardScene& scene, QPointF centre)
{
    constexpr std::chrono::milliseconds kDuration{480};
    Effect::play(scene, grownBy({centre, centre}, kCellSide), kDuration,
                 [&scene, centre](QPainter& painter, qreal progress) {
                     drawBlast(painter, scene.art(), centre, progress);
                 });
}

} // namespace gridfire::ui::board
