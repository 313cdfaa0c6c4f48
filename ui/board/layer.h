#pragma once

#include <QGraphicsItem>
#include <QStyleOptionGraphicsItem>

#include <functional>

namespace gridfire::ui::board {

/// An item that paints straight from its scene's observation, so that no second copy of it can go stale.
class Layer : public QGraphicsItem {
public:
    /// What lies outside `exposed` may be left out.
    using Painting = std::function<void(QPainter& painter, const QRectF& exposed)>;

    Layer(const QRectF& bounds, Painting painting) : bounds_(bounds), painting_(std::move(painting))
    {
        setFlag(ItemUsesExtendedStyleOption);
    }

    QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/) override
    {
        painting_(*painter, option->exposedRect);
    }

private:
    QRectF bounds_;
    Painting painting_;
};

} // namespace gridfire::ui::board
