#include "ui/war/panel/shop_button.h"

#include <QEvent>
#include <QScopedValueRollback>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace gridfire::ui::war_view {
namespace {

constexpr int kShopPadding = 4;

} // namespace

qreal paintFigure(QPainter& painter, const kit::Art& art, QPointF topLeft, const QString& drawing,
                  const QString& number)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const qreal line = metrics.height();
    art.draw(painter, drawing, {topLeft + QPointF(0, 1), QSizeF(line - 2, line - 2)});
    painter.drawText(topLeft + QPointF(line, metrics.ascent()), number);
    return line + metrics.horizontalAdvance(number);
}

ShopButton::ShopButton(const kit::Art& art, QWidget* parent) : QPushButton(parent), art_(art)
{
    setAutoDefault(false);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QPushButton::clicked, this, [this] { emit inMouseRelease_ ? picked() : triggered(); });
}

bool ShopButton::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::FocusIn || type == QEvent::Leave || type == QEvent::FocusOut)
        emit pointed(type == QEvent::Enter || type == QEvent::FocusIn);
    const QScopedValueRollback releasing(inMouseRelease_,
                                         inMouseRelease_ || type == QEvent::MouseButtonRelease);
    return QPushButton::event(event);
}

void ShopButton::setOffer(Offer offer)
{
    const QSize before = sizeHint();
    if (std::exchange(offer_, std::move(offer)) != offer_)
        update();
    if (sizeHint() != before)
        updateGeometry();
}

QSize ShopButton::sizeHint() const
{
    const int line = fontMetrics().height();
    const int price = line + fontMetrics().horizontalAdvance("000");
    const QSize content =
        offer_.title.isEmpty()
            ? QSize(price, 2 * line)
            : QSize(std::max(2 * line + price, fontMetrics().horizontalAdvance(offer_.title)),
                    3 * line + kShopPadding);
    return content.grownBy(QMargins() + kShopPadding);
}

void ShopButton::drawPips(QPainter& painter, QPointF first) const
{
    painter.setPen(kit::currentTheme().accent);
    for (int pip = 0; pip < offer_.levels; ++pip) {
        painter.setBrush(pip < offer_.level ? QBrush(kit::currentTheme().accent) : QBrush());
        painter.drawEllipse(first + QPointF(7 * pip, 0), 2.5, 2.5);
    }
}

void ShopButton::paintEvent(QPaintEvent* /*event*/)
{
    QStyleOptionButton option;
    initStyleOption(&option);
    QStylePainter painter(this);
    painter.drawPrimitive(QStyle::PE_PanelButtonCommand, option);
    painter.setRenderHint(QPainter::Antialiasing);

    const kit::Theme& theme = kit::currentTheme();
    if (offer_.picked) {
        painter.setPen(QPen(theme.accent, 2));
        painter.setBrush(kit::withAlpha(theme.accent, 0.16));
        painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), 5, 5);
    }
    const QColor ink = isEnabled() ? theme.text : theme.mutedText;
    const bool titled = !offer_.title.isEmpty();
    const qreal line = fontMetrics().height();
    const QString price = QString::number(offer_.price.value_or(0));
    const qreal priceWidth = line + fontMetrics().horizontalAdvance(price);
    const qreal side = titled ? 2 * line + 6 : line;
    const QRectF picture((width() - side - (titled ? priceWidth + 3 : line)) / 2, kShopPadding, side, side);
    painter.setOpacity(isEnabled() ? 1 : 0.5);
    art_.draw(painter, offer_.picture, picture);
    painter.setOpacity(1);
    painter.setPen(ink);
    painter.drawText(rect().adjusted(0, 0, 0, -kShopPadding - 1), Qt::AlignHCenter | Qt::AlignBottom,
                     offer_.title);
    painter.setPen(offer_.affordable ? ink : theme.danger);
    if (offer_.price)
        paintFigure(painter, art_,
                    titled ? picture.topRight() + QPointF(3, line / 2 + 1)
                           : QPointF((width() - priceWidth) / 2, picture.bottom()),
                    "war/resources", price);
    drawPips(painter, {picture.right() + 5, picture.center().y()});
}

} // namespace gridfire::ui::war_view
