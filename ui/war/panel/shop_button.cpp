#include "ui/war/panel/shop_button.h"

#include "ui/kit/widgets/widgets.h"

#include <QScopedValueRollback>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace gridfire::ui::war_view {
namespace {

constexpr int kShopPadding = 5;
constexpr int kPipColumn = 9;
constexpr qreal kFigureIcon = 0.85; // Of a line's height.

} // namespace

ShopButton::ShopButton(const kit::Art& art, QWidget* parent) : QPushButton(parent), art_(art)
{
    setAutoDefault(false);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QPushButton::clicked, this, [this] { emit inMouseRelease_ ? picked() : triggered(); });
}

void ShopButton::mouseReleaseEvent(QMouseEvent* event)
{
    const QScopedValueRollback releasing(inMouseRelease_, true);
    QPushButton::mouseReleaseEvent(event);
}

void ShopButton::setOffer(Offer offer)
{
    if (offer == offer_)
        return;
    offer_ = std::move(offer);
    updateGeometry();
    update();
}

qreal ShopButton::widthOf(const ShopFigure& figure) const
{
    return (figure.art.isEmpty() ? 0 : kFigureIcon * fontMetrics().height() + 1) +
           fontMetrics().horizontalAdvance(figure.text);
}

QSize ShopButton::sizeHint() const
{
    const int content = 2 * fontMetrics().height() + 2;
    const qreal priceWidth = widthOf({"war/resources", "000"});
    qreal width = std::max(widthOf(offer_.figures.empty() ? ShopFigure() : offer_.figures.front()),
                           priceWidth + kPipColumn);
    if (!offer_.picture.isEmpty()) {
        qreal figures = 0;
        for (const ShopFigure& figure : offer_.figures)
            figures += widthOf(figure) + 4;
        const int title =
            QFontMetrics(kit::scaledFont(font(), 1, QFont::Bold)).horizontalAdvance(offer_.title);
        width = content + std::max(figures, title + priceWidth);
    }
    return {qCeil(width) + 2 * kShopPadding, content + 2 * kShopPadding};
}

void ShopButton::drawFigure(QPainter& painter, QPointF topLeft, const ShopFigure& figure) const
{
    const qreal line = fontMetrics().height();
    const qreal side = kFigureIcon * line;
    painter.setOpacity(isEnabled() ? 1 : 0.55);
    if (!figure.art.isEmpty())
        art_.draw(painter, figure.art, {topLeft + QPointF(0, (line - side) / 2), QSizeF(side, side)});
    painter.setOpacity(1);
    painter.drawText(topLeft + QPointF(figure.art.isEmpty() ? 0 : side + 1, fontMetrics().ascent()),
                     figure.text);
}

void ShopButton::drawPips(QPainter& painter) const
{
    painter.setPen(kit::currentTheme().accent);
    for (int pip = 0; pip < offer_.levels; ++pip) {
        painter.setBrush(pip < offer_.level ? QBrush(kit::currentTheme().accent) : QBrush());
        painter.drawEllipse(QPointF(width() - kShopPadding - 2.5, height() - kShopPadding - 4 - 6 * pip), 2,
                            2);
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
        painter.save();
        painter.setPen(QPen(theme.accent, 2));
        painter.setBrush(kit::withAlpha(theme.accent, 0.16));
        painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), 5, 5);
        painter.restore();
    }
    const QColor ink = isEnabled() ? theme.text : theme.mutedText;
    const qreal line = fontMetrics().height();
    const ShopFigure price{"war/resources", QString::number(offer_.price.value_or(0))};
    QRectF room = QRectF(rect()).adjusted(kShopPadding, kShopPadding + 1, -kShopPadding - 2, -kShopPadding);
    QPointF figureAt = room.topLeft() + QPointF(0, offer_.price ? 0 : line / 2);
    QPointF priceAt = room.topLeft() + QPointF(0, line);
    painter.setPen(ink);
    if (!offer_.picture.isEmpty()) {
        painter.setOpacity(isEnabled() ? 1 : 0.5);
        const QRectF place(room.topLeft(), QSizeF(room.height(), room.height()));
        art_.draw(painter, offer_.picture, place);
        painter.setOpacity(1);
        room.setLeft(room.left() + room.height() + 3);
        painter.setFont(kit::scaledFont(font(), 1, QFont::Bold));
        painter.drawText(room, Qt::AlignLeft | Qt::AlignTop, offer_.title);
        painter.setFont(font());
        figureAt = room.topLeft() + QPointF(0, line);
        priceAt = room.topRight() - QPointF(widthOf(price), 0);
    }
    for (const ShopFigure& figure : offer_.figures) {
        drawFigure(painter, figureAt, figure);
        figureAt.rx() += widthOf(figure) + 4;
    }
    painter.setPen(offer_.affordable ? ink : theme.danger);
    if (offer_.price)
        drawFigure(painter, priceAt, price);
    drawPips(painter);
}

} // namespace gridfire::ui::war_view
