#include "ui/battleship/waters/waters_title.h"

#include "ui/kit/theme/contrast.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/widgets.h"

#include <QPainter>

namespace gridfire::ui::battleship_view {
namespace {

QFont titleFont(const QFont& base)
{
    return kit::scaledFont(base, 1.2, QFont::Bold);
}

} // namespace

void WatersTitle::setText(const QString& text)
{
    if (std::exchange(text_, text) == text)
        return;
    setAccessibleDescription(text);
    update();
}

void WatersTitle::setRole(WatersRole role)
{
    if (std::exchange(role_, role) != role)
        update();
}

QSize WatersTitle::sizeHint() const
{
    return {0, QFontMetrics(titleFont(font())).height() + 4};
}

void WatersTitle::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int room = width();
    if (role_ != WatersRole::Idle) {
        painter.setFont(kit::scaledFont(font(), 1, QFont::Bold));
        const QString words = role_ == WatersRole::Target ? tr("Fire here") : tr("Under fire");
        const int length = painter.fontMetrics().horizontalAdvance(words) + height();
        if (length < 2 * width() / 3) {
            const QRectF tag(width() - length - 2, 0, length, height());
            painter.setPen(Qt::NoPen);
            painter.setBrush(colourOf(role_));
            painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2);
            painter.setPen(kit::inkOn(colourOf(role_)));
            painter.drawText(tag, Qt::AlignCenter, words);
            room -= length + 8;
        }
    }
    painter.setFont(titleFont(font()));
    painter.setPen(kit::currentTheme().text);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text_, Qt::ElideRight, room));
}

} // namespace gridfire::ui::battleship_view
