#include "ui/board/effect.h"

#include "ui/board/board_scene.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace gridfire::ui::board {
namespace {

constexpr std::chrono::milliseconds kBurstDuration{480};

QRectF burstBounds(QPointF centre)
{
    return {centre - QPointF(kCellSide, kCellSide), QSizeF(2 * kCellSide, 2 * kCellSide)};
}

qreal easedOut(qreal progress)
{
    return 1 - (1 - progress) * (1 - progress);
}

/// Specks flying outwards, every other one slower.
void drawSpray(QPainter& painter, QPointF centre, qreal progress, const QColor& colour)
{
    constexpr int kSpecks = 12;
    painter.setPen(Qt::NoPen);
    painter.setBrush(kit::withAlpha(colour, 1 - progress * progress));
    for (int speck = 0; speck < kSpecks; ++speck) {
        const qreal angle = 2 * std::numbers::pi * speck / kSpecks + 0.3;
        const qreal reach = easedOut(progress) * kCellSide * (speck % 2 == 0 ? 0.85 : 0.55);
        const qreal radius = 3 * (1 - progress) + 0.5;
        painter.drawEllipse(centre + reach * QPointF(std::cos(angle), std::sin(angle)), radius, radius);
    }
}

} // namespace

Effect::Effect(const QRectF& bounds, Frame frame) : bounds_(bounds), frame_(std::move(frame))
{
    constexpr qreal kAboveEverything = 1000;
    setZValue(kAboveEverything);
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&animation_, &QVariantAnimation::finished, this, &QObject::deleteLater);
}

void Effect::play(QGraphicsScene& scene, const QRectF& bounds, std::chrono::milliseconds duration,
                  Frame frame)
{
    auto* effect = new Effect(bounds, std::move(frame));
    scene.addItem(effect);
    effect->animation_.setDuration(static_cast<int>(duration.count()));
    effect->animation_.start();
}

void Effect::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    frame_(*painter, animation_.currentValue().toReal());
}

void playSplash(QGraphicsScene& scene, QPointF centre)
{
    Effect::play(scene, burstBounds(centre), kBurstDuration, [centre](QPainter& painter, qreal progress) {
        const QColor foam = kit::currentTheme().boardInk;
        painter.setPen(QPen(kit::withAlpha(foam, 1 - progress), 3 * (1 - progress) + 0.5));
        for (const qreal reach : {0.8, 0.45}) {
            const qreal radius = easedOut(progress) * reach * kCellSide;
            painter.drawEllipse(centre, radius, radius);
        }
        drawSpray(painter, centre, progress, foam);
    });
}

void playBlast(QGraphicsScene& scene, QPointF centre)
{
    Effect::play(scene, burstBounds(centre), kBurstDuration, [centre](QPainter& painter, qreal progress) {
        const qreal radius = (0.35 + 0.6 * easedOut(progress)) * kCellSide;
        QRadialGradient fireball(centre, radius);
        fireball.setColorAt(0, kit::withAlpha(0xfff6c8, 1 - progress));
        fireball.setColorAt(0.5, kit::withAlpha(0xff9a2e, 0.9 * (1 - progress)));
        fireball.setColorAt(1, kit::withAlpha(0xd63a1a, 0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(fireball);
        painter.drawEllipse(centre, radius, radius);
        drawSpray(painter, centre, progress, 0xffc14a);
    });
}

} // namespace gridfire::ui::board
