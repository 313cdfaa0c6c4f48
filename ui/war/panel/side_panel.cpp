#include "ui/war/panel/side_panel.h"

#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace gridfire::ui::war_view {
namespace {

QWidget* makeLogCard(const WarPresenter& presenter)
{
    auto* log = new kit::MoveLog;
    auto* card = new kit::Card;
    card->setLayout(kit::makeColumn({log}, {.margins = QMargins(5, 4, 4, 4)}));
    // The log gives way to a tip in a small window.
    card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    card->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    QObject::connect(&presenter, &WarPresenter::changed, card, [&presenter, card, log] {
        card->setVisible(presenter.logShown());
        // The log only grows or shrinks, at its end.
        const std::vector<WarLogLine>& lines = presenter.log();
        while (log->count() > std::ssize(lines))
            delete log->takeItem(log->count() - 1);
        for (auto line = lines.begin() + log->count(); line != lines.end(); ++line)
            log->append(line->text, line->doer);
    });
    return card;
}

} // namespace

SidePanel::SidePanel(WarPresenter& presenter, kit::Page& page)
    : phases_(makePhaseBar(presenter)), footnote_(new Footnote(presenter)),
      shop_(makeShop(presenter, *footnote_)), orders_(makeOrderBar(presenter)),
      column_(kit::makeColumn({makeOverview(presenter),
                               phases_,
                               makeVillageBar(presenter),
                               shop_,
                               makeOfferCard(presenter, page),
                               makeTipCard(presenter),
                               footnote_,
                               {makeLogCard(presenter), 1},
                               kit::Stretch{}},
                              {5, QMargins()})),
      scroll_(kit::makeScrollArea(kit::makePane(column_)))
{
    const control::WarSeatView& seat = presenter.seat();
    shop_->setHidden(seat.observation().layout().baseless[seat.seat()]);
    phases_->setVisible(seat.observation().rules.phases);
    scroll_->widget()->installEventFilter(this);
    QBoxLayout* rows = kit::makeColumn({makeGoalCard(presenter, page), {scroll_, 4}}, {3, QMargins()});
    setLayout(rows);
    if (isRemote(seat.opponent())) {
        // The conversation leaves little room, and a forecast must not scroll out of sight.
        rows->addWidget(footnote_);
        rows->addWidget(new kit::ConversationRoom, 1);
    }
    rows->addWidget(orders_);
}

void SidePanel::showSummary(QWidget* summary)
{
    constexpr int kTallestSummaryLines = 30;
    for (QWidget* part : std::initializer_list<QWidget*>{phases_, shop_, orders_})
        part->hide();
    summary->setMaximumHeight(kTallestSummaryLines * fontMetrics().lineSpacing());
    column_->insertWidget(1, summary, 2);
    summary->show();
}

void SidePanel::setRoom(int width)
{
    constexpr int kRoomyLetters = 56;
    room_ = std::min(width,
                     std::max(minimumSizeHint().width(), kRoomyLetters * fontMetrics().averageCharWidth()));
    updateGeometry();
}

// A scroll area does not pass on how wide its content has to be.
bool SidePanel::eventFilter(QObject* /*content*/, QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
        const QScrollBar* bar = scroll_->verticalScrollBar();
        scroll_->setMinimumWidth(column_->minimumSize().width() +
                                 (bar->maximum() > 0 ? bar->sizeHint().width() : 0));
    }
    return false;
}

} // namespace gridfire::ui::war_view
