#include "ui/board/effect.h"

#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gridfire::ui::board {
namespace {

QPointF spoke(int index, int count)
{
    const qreal angle = 2 * std::numbers::pi * index / count + 0.3;
    return {std::cos(angle), std::sin(angle)};
}

/// A ragged star.
void drawBurst(QPainter& painter, qreal radius, const QColor& colour)
{
    constexpr std::array kReaches{1.0, 0.58, 0.84, 0.55, 0.97, 0.62, 0.78, 0.52, 1.0,
                                  0.6, 0.88, 0.56, 0.95, 0.63, 0.8,  0.54, 0.92, 0.6};
    constexpr int kPoints = static_cast<int>(kReaches.size());
    QPolygonF outline;
    for (int point = 0; point < kPoints; ++point)
        outline << radius * kReaches[point] * spoke(point, kPoints);
    kit::drawPolygon(painter, outline, colour);
}

/// A cloud of uneven lobes, filled as one shape so that it fades evenly.
void drawBillow(QPainter& painter, qreal radius, const QColor& colour)
{
    constexpr std::array kLobes{0.46, 0.33, 0.42, 0.3, 0.48, 0.35, 0.4};
    constexpr int kCount = static_cast<int>(kLobes.size());
    QPainterPath cloud;
    cloud.setFillRule(Qt::WindingFill);
    cloud.addEllipse(QPointF(), 0.5 * radius, 0.5 * radius);
    for (int lobe = 0; lobe < kCount; ++lobe)
        cloud.addEllipse(0.56 * radius * spoke(lobe, kCount), kLobes[lobe] * radius, kLobes[lobe] * radius);
    painter.fillPath(cloud, colour);
}

void drawBlastFrame(QPainter& painter, qreal progress)
{
    const qreal swell = easedOut(phaseOf(progress, 0, 0.55));
    const qreal cooled = phaseOf(progress, 0.3, 0.85);
    const qreal fade = 1 - phaseOf(progress, 0.6, 1);
    if (progress < 0.3)
        drawBurst(painter, kCellSide * (0.62 + 0.45 * swell), kit::withAlpha(0xffe27a, 1 - 2 * progress));
    drawBillow(painter, kCellSide * (0.4 + 0.42 * swell),
               kit::withAlpha(kit::blend(0xf0501e, 0x4a3a3c, cooled), fade));
    drawBillow(painter, kCellSide * (0.3 + 0.32 * swell) * (1 - 0.7 * cooled),
               kit::withAlpha(kit::blend(0xffc23a, 0xf0501e, cooled), fade));
    kit::drawDisc(painter, {}, kCellSide * 0.32 * (1 - phaseOf(progress, 0.1, 0.6)), QColor(0xfffbe0));
    drawSpray(painter, progress, 0xffc14a);
}

} // namespace

Effect* Effect::play(QGraphicsScene& scene, const QRectF& bounds, std::chrono::milliseconds duration,
                     Frame frame)
{
    const auto still = [bounds](qreal) { return bounds; };
    return play(scene, still, duration, std::move(frame));
}

Effect* Effect::play(QGraphicsScene& scene, Extent extent, std::chrono::milliseconds duration, Frame frame)
{
    constexpr qreal kAboveEverything = 1000;
    auto* effect = new Effect;
    effect->bounds_ = extent(0);
    effect->frame_ = std::move(frame);
    effect->setZValue(kAboveEverything);
    scene.addItem(effect);

    QVariantAnimation& animation = effect->animation_;
    animation.setStartValue(0.0);
    animation.setEndValue(1.0);
    animation.setDuration(static_cast<int>(duration.count()));
    const auto move = [effect, covered = std::move(extent)](const QVariant& progress) {
        // Qt would do this later, and forgets the old place if any repaint comes first.
        if (effect->scene() != nullptr)
            effect->scene()->update(effect->bounds_);
        effect->prepareGeometryChange();
        effect->bounds_ = covered(progress.toReal());
    };
    connect(&animation, &QVariantAnimation::valueChanged, effect, move);
    connect(&animation, &QVariantAnimation::finished, effect, &QObject::deleteLater);
    animation.start();
    return effect;
}

void Effect::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    frame_(*painter, animation_.currentValue().toReal());
}

qreal easedOut(qreal progress)
{
    return 1 - (1 - progress) * (1 - progress);
}

qreal phaseOf(qreal progress, qreal from, qreal to)
{
    return std::clamp((progress - from) / (to - from), 0.0, 1.0);
}

void Flipbook::draw(QPainter& painter, const kit::Art& art, QPointF centre, qreal progress) const
{
    if (progress <= 0 || progress >= 1)
        return;
    const int page = static_cast<int>(progress * frames);
    art.draw(painter, name + QString::number(page), grownBy({centre, centre}, reach), [&](QPainter& canvas) {
        canvas.translate(centre);
        frame(canvas, (page + 0.5) / frames);
    });
}

void drawPuff(QPainter& painter, const kit::Art& art, QPointF centre, qreal radius, const QColor& colour)
{
    if (colour.alpha() == 0)
        return;
    const qreal rounded = std::round(2 * radius) / 2;
    const qreal opacity = painter.opacity();
    painter.setOpacity(opacity * colour.alphaF());
    art.draw(painter, colour.name(), grownBy({centre, centre}, rounded),
             [&](QPainter& canvas) { kit::drawDisc(canvas, centre, rounded, QColor(colour.rgb())); });
    painter.setOpacity(opacity);
}

void drawSpray(QPainter& painter, qreal progress, const QColor& colour)
{
    constexpr int kSpecks = 10;
    for (int speck = 0; speck < kSpecks; ++speck) {
        const qreal reach = easedOut(progress) * kCellSide * (speck % 2 == 0 ? 0.9 : 0.62);
        kit::drawDisc(painter, reach * spoke(speck, kSpecks), 2.4 * (1 - progress) + 0.5,
                      kit::withAlpha(colour, 1 - progress * progress));
    }
}

void drawBlast(QPainter& painter, const kit::Art& art, QPointF centre, qreal progress)
{
    Flipbook{"blast", 20, kCellSide, drawBlastFrame}.draw(painter, art, centre, progress);
}

} // namespace gridfire::ui::board
