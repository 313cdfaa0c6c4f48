#include "ui/friends/link_bar.h"

#include "ui/kit/accessibility/announcer.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace gridfire::ui::friends {

LinkBar::LinkBar()
    : lamp_(new QLabel), state_(kit::makeLabel({})), newAddress_(kit::makeLink(tr("New address…"))),
      goOn_(kit::makeButton(tr("Go on"))), abandon_(kit::makeLink(tr("Abandon…"))),
      withdraw_(kit::makeLink(tr("Withdraw"))), home_(kit::makeButton(tr("Start page"))),
      copy_(kit::makeButton(tr("Copy my turn"), QKeySequence::Copy)),
      paste_(kit::makeButton(tr("Paste their turn"))), announcer_(new kit::Announcer(this))
{
    setAccessibleName(tr("Connection"));
    setSizeGripEnabled(false);
    lamp_->setFixedWidth(fontMetrics().height());
    state_->setObjectName("linkState");
    auto* content = new QWidget;
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(8, 0, 6, 1);
    row->addWidget(lamp_);
    row->addWidget(state_, 1);
    row->addWidget(copy_);
    row->addWidget(paste_);
    row->addWidget(newAddress_);
    row->addWidget(goOn_);
    row->addWidget(abandon_);
    row->addWidget(withdraw_);
    row->addWidget(home_);
    addPermanentWidget(content, 1);
    connect(copy_, &QPushButton::clicked, this, &LinkBar::copyRequested);
    connect(paste_, &QPushButton::clicked, this, &LinkBar::pasteRequested);
    connect(newAddress_, &QPushButton::clicked, this, &LinkBar::newAddressRequested);
    connect(goOn_, &QPushButton::clicked, this, &LinkBar::goOnRequested);
    connect(abandon_, &QPushButton::clicked, this, &LinkBar::abandonRequested);
    connect(withdraw_, &QPushButton::clicked, this, &LinkBar::withdrawRequested);
    connect(home_, &QPushButton::clicked, this, &LinkBar::homeRequested);
}

void LinkBar::present(const LinkNews& news)
{
    if (news == news_)
        return;
    if (isVisible() && news.text != news_.text && !(news.routine && news_.routine))
        announcer_->announce(news.text);
    news_ = news;
    state_->setText(news.text);
    // It keeps its place, so that the boards hold still.
    copy_->setVisible(news.byLetter);
    copy_->setEnabled(news.offersCopying);
    copy_->setDefault(news.urgesCopying);
    paste_->setVisible(news.offersPasting);
    newAddress_->setVisible(news.offersNewAddress);
    goOn_->setVisible(news.offersGoingOn);
    abandon_->setVisible(news.offersAbandoning);
    withdraw_->setVisible(news.offersWithdrawing);
    home_->setVisible(news.offersHome);
    setAccessibleDescription(news.text);
    update();
}

void LinkBar::paintEvent(QPaintEvent* /*event*/)
{
    const kit::Theme& theme = kit::currentTheme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.panel);
    painter.fillRect(0, 0, width(), 1, theme.border);

    // A ring while waiting, so that the state does not rest on colour alone.
    const QColor colour = news_.tone == LinkNews::Tone::Good ? theme.success : theme.danger;
    const qreal radius = 0.25 * lamp_->width();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 2));
    painter.setBrush(news_.tone == LinkNews::Tone::Waiting ? QBrush() : colour);
    painter.drawEllipse(lamp_->mapTo(this, QRectF(lamp_->rect()).center()), radius, radius);
}

} // namespace gridfire::ui::friends
