#include "ui/war/panel/side_panel.h"

#include "ui/kit/widgets/page.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace gridfire::ui::war_view {
namespace {

constexpr int kTallestSummaryLines = 30;
constexpr int kRoomyPanelLetters = 56;

} // namespace

SidePanel::SidePanel(const control::WarSeatView& seat, const People& people, QWidget* parent)
    : QWidget(parent), scroll_(kit::makeScrollArea(new QWidget)), column_(new QVBoxLayout),
      overview_(new WarOverview(seat.seat(), people)), phases_(new PhaseBar), villages_(new VillageBar),
      shop_(new Shop(seat.observation())), offer_(new OfferCard), tips_(new TipCard), logCard_(new kit::Card),
      log_(new WarLog(logCard_)),
      footnote_(new Footnote(opponents::profileOf(seat.opponent(), opponentOf(seat.seat())))),
      orders_(new OrderBar(seat))
{
    auto* inCard = new QVBoxLayout(logCard_);
    inCard->setContentsMargins(5, 4, 4, 4);
    inCard->addWidget(log_);
    // The log gives way to a tip in a small window.
    logCard_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    inCard->setSizeConstraint(QLayout::SetNoConstraint);

    QWidget* content = scroll_->widget();
    content->setLayout(column_);
    column_->setContentsMargins({});
    column_->setSpacing(5);
    for (QWidget* part : std::initializer_list<QWidget*>{overview_, phases_, villages_, shop_, offer_, tips_,
                                                         footnote_, logCard_})
        column_->addWidget(part, part == logCard_ ? 1 : 0);
    column_->addStretch();

    if (seat.observation().layout().baseless[seat.seat()])
        shop_->hide();
    content->installEventFilter(this);

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(3);
    if (const storage::ScenarioNotes* notes = seat.scenarioNotes())
        rows->addWidget(goals_ = new GoalCard(*notes, !isRemote(seat.opponent())));
    rows->addWidget(scroll_, 4);
    if (isRemote(seat.opponent())) {
        // The conversation leaves little room, and a forecast must not scroll out of sight.
        rows->addWidget(footnote_);
        rows->addWidget(new kit::ConversationRoom, 1);
    }
    rows->addWidget(orders_);
}

void SidePanel::setLogShown(bool shown)
{
    logCard_->setVisible(shown);
}

void SidePanel::showSummary(WarSummary* summary)
{
    for (QWidget* part : std::initializer_list<QWidget*>{phases_, shop_, orders_})
        part->hide();
    summary->setMaximumHeight(kTallestSummaryLines * fontMetrics().lineSpacing());
    column_->insertWidget(1, summary, 2);
    summary->show();
}

int SidePanel::neededWidth() const
{
    const QScrollBar* bar = scroll_->verticalScrollBar();
    return column_->minimumSize().width() + (bar->maximum() > 0 ? bar->sizeHint().width() : 0);
}

int SidePanel::roomyWidth() const
{
    return std::max(minimumSizeHint().width(), kRoomyPanelLetters * fontMetrics().averageCharWidth());
}

void SidePanel::setRoom(int width)
{
    room_ = width;
    updateGeometry();
}

QSize SidePanel::sizeHint() const
{
    return minimumSizeHint().expandedTo({room_, 0});
}

// A scroll area does not pass on how wide its content has to be.
bool SidePanel::eventFilter(QObject* /*content*/, QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
        scroll_->setMinimumWidth(neededWidth());
    return false;
}

} // namespace gridfire::ui::war_view
