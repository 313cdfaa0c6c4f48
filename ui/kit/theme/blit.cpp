#include "ui/kit/theme/blit.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPixmap>

namespace gridfire::ui::kit {

void blit(QPainter& painter, QPoint devicePoint, const QPixmap& pixels)
{
    const QRect target(devicePoint, pixels.size());
    const QRegion repainted = painter.paintEngine()->systemClip();
    for (const QRect& part : repainted.isEmpty() ? QRegion(target) : repainted& target) {
        painter.save();
        painter.setWorldTransform(painter.deviceTransform().inverted(), true);
        painter.setClipRect(part, Qt::IntersectClip);
        painter.drawPixmap(target, pixels);
        painter.restore();
    }
}

bool isRepainted(const QPainter& painter, const QRectF& bounds)
{
    const QRegion repainted = painter.paintEngine()->systemClip();
    return repainted.isEmpty() ||
           repainted.intersects(painter.deviceTransform().mapRect(bounds).toAlignedRect());
}

} // namespace gridfire::ui::kit
