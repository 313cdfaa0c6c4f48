#include "ui/war/panel/tip_card.h"

#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace gridfire::ui::war_view {

TipCard::TipCard(QWidget* parent) : kit::Card(parent), text_(kit::makeLabel({}))
{
    auto* close = new QToolButton;
    close->setText(QChar(u'×'));
    close->setAccessibleName(tr("Dismiss this tip"));
    close->setToolTip(close->accessibleName());
    close->setAutoRaise(true);
    close->setFocusPolicy(Qt::TabFocus);
    connect(close, &QToolButton::clicked, this, &TipCard::dismissed);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 3, 5);
    row->setSpacing(0);
    row->addWidget(text_, 1);
    row->addWidget(close, 0, Qt::AlignTop);
}

void TipCard::present(const QString& tip)
{
    text_->setText(tip);
    setVisible(!tip.isEmpty());
}

void TipCard::paintEvent(QPaintEvent* /*event*/)
{
    constexpr QRgb kAmber = 0xe8a410;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(kAmber));
    painter.setBrush(kit::blend(kit::currentTheme().panel, kAmber, 0.16));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace gridfire::ui::war_view
