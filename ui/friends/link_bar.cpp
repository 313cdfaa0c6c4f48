#include "ui/friends/link_bar.h"

#include "ui/kit/accessibility/announcer.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace gridfire::ui::friends {

LinkBar::LinkBar(int longestChatLine, QWidget& window)
    : lamp_(new QLabel), state_(kit::makeLabel({})), newAddress_(kit::makeLink(tr("New address…"))),
      goOn_(kit::makeButton(tr("Go on"))), abandon_(kit::makeLink(tr("Abandon…"))),
      home_(kit::makeButton(tr("Start page"))), chat_(new ChatBox(longestChatLine, window)),
      announcer_(new kit::Announcer(this))
{
    setAccessibleName(tr("Connection"));
    setSizeGripEnabled(false);
    lamp_->setFixedWidth(fontMetrics().height());
    state_->setObjectName("linkState");
    auto* content = new QWidget;
    row_ = new QHBoxLayout(content);
    row_->setContentsMargins(8, 0, 6, 1);
    row_->addWidget(lamp_);
    row_->addWidget(state_);
    row_->addWidget(newAddress_);
    row_->addWidget(goOn_);
    row_->addWidget(abandon_);
    row_->addWidget(home_);
    row_->addWidget(chat_, 2);
    addPermanentWidget(content, 1);
    connect(newAddress_, &QPushButton::clicked, this, &LinkBar::newAddressRequested);
    connect(goOn_, &QPushButton::clicked, this, &LinkBar::goOnRequested);
    connect(abandon_, &QPushButton::clicked, this, &LinkBar::abandonRequested);
    connect(home_, &QPushButton::clicked, this, &LinkBar::homeRequested);
}

void LinkBar::present(const LinkNews& news)
{
    if (news == news_)
        return;
    if (isVisible() && news.text != news_.text)
        announcer_->announce(news.text);
    news_ = news;
    state_->setText(news.text);
    // News that needs an answer is longer, and matters more than the chat.
    const bool pressing = news.offersNewAddress || news.offersAbandoning || news.offersHome || news.lengthy;
    state_->setWordWrap(pressing);
    row_->setStretchFactor(state_, news.offersHome ? 3 : pressing ? 8 : 0);
    newAddress_->setVisible(news.offersNewAddress);
    goOn_->setVisible(news.offersGoingOn);
    abandon_->setVisible(news.offersAbandoning);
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
