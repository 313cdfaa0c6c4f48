#include "ui/kit/widgets/card.h"

#include "ui/kit/theme/theme.h"

#include <QPainter>

namespace gridfire::ui::kit {

// Four discs under a cross of plain rectangles: on a big screen, one smooth outline takes far longer.
void Card::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int kRadius = 8;
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.border);
    painter.setBrush(theme.panel);
    const QRectF hubs = rect().marginsRemoved(QMargins() + kRadius);
    for (const QPointF hub : {hubs.topLeft(), hubs.topRight(), hubs.bottomLeft(), hubs.bottomRight()})
        painter.drawEllipse(hub, kRadius - 0.5, kRadius - 0.5);

    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QRectF& edge :
         {QRectF(hubs.left(), 0, hubs.width(), 1), QRectF(hubs.left(), height() - 1, hubs.width(), 1),
          QRectF(0, hubs.top(), 1, hubs.height()), QRectF(width() - 1, hubs.top(), 1, hubs.height())})
        painter.fillRect(edge, theme.border);
    painter.fillRect(hubs.adjusted(0, 1 - kRadius, 0, kRadius - 1), theme.panel);
    painter.fillRect(hubs.adjusted(1 - kRadius, 0, kRadius - 1, 0), theme.panel);
}

} // namespace gridfire::ui::kit
