#include "ui/kit/widgets/card.h"

#include "ui/kit/theme/theme.h"

#include <QPainter>

namespace gridfire::ui::kit {

void Card::paintEvent(QPaintEvent* /*event*/)
{
    constexpr qreal kRadius = 8;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(currentTheme().border);
    painter.setBrush(currentTheme().panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), kRadius, kRadius);
}

} // namespace gridfire::ui::kit
