#include "ui/battleship/match_page.h"

#include "ui/battleship/battle_page.h"
#include "ui/battleship/fair_play_badge.h"
#include "ui/battleship/placement_page.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/battleship/waters/house_presets.h"
#include "ui/kit/accessibility/focus.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/badge.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace gridfire::ui::battleship_view {
namespace {

opponents::Profile badgeProfile(const control::BattleshipSeatView& view)
{
    if (view.sharesScreen() && !view.placing())
        return opponents::profileOf(storage::Opponent(namesOfPeople(view.seats()).value()));
    const Seat seat = view.sharesScreen() ? view.seat() : opponentOf(view.seat());
    return opponents::profileOf(view.seats()[seat], seat);
}

} // namespace

kit::Page* makeBattleshipPage(control::BattleshipSeatView& view, kit::Preferences& preferences,
                              std::shared_ptr<battleship::OddsCache> cache)
{
    if (view.placing())
        return new PlacementPage(view, preferences, std::move(cache));
    return new BattlePage(view, preferences, std::move(cache));
}

MatchPage::MatchPage(control::BattleshipSeatView& view)
    : view_(view), status_(new kit::StatusLine), header_(new QHBoxLayout), boards_(new QHBoxLayout),
      side_(new QVBoxLayout), footer_(new QHBoxLayout), seal_(new FairPlayBadge(view)), panel_(new kit::Card)
{
    const battleship::Rules& rules = view.rules();
    QLabel* title = kit::makeLabel(rulesName(rules));
    title->setFont(kit::scaledFont(font(), 1, QFont::Bold));
    auto* brief = new QWidget;
    auto* lines = new QVBoxLayout(brief);
    lines->setContentsMargins({});
    lines->addWidget(new opponents::Badge(badgeProfile(view)));
    lines->addWidget(title);
    title->setToolTip(BattleshipWords::explain(rules.contact) + ' ' + BattleshipWords::explain(rules.turn));
    if (view.placing() || !isRemote(view.opponent())) // Or the conversation has the room.
        lines->addWidget(kit::makeLabel(title->toolTip(), kit::TextRole::Muted));
    if (view.placing()) { // In large type, the many buttons of that stage leave it little room.
        lines->addStretch();
        side_->addWidget(kit::makeScrollArea(brief), 1);
    } else {
        side_->addWidget(brief);
    }

    if (isRemote(view.opponent()))
        side_->addWidget(new kit::ConversationRoom, view.placing() ? 1 : 2);
    setSidePanel(panel_);
    panel_->setLayout(side_);
    panel_->setMinimumWidth(30 * fontMetrics().averageCharWidth());
    panel_->setMaximumWidth(44 * fontMetrics().averageCharWidth());
    auto* middle = new QHBoxLayout;
    middle->addLayout(boards_, 4);
    middle->addWidget(panel_, 1);
    middle->setSpacing(12);

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(10, 8, 10, 6);
    page->addLayout(header_);
    header_->addWidget(status_, 1);
    page->addLayout(middle, 1);
    page->addLayout(footer_);
    footer_->addWidget(seal_, 1);
    connect(this, &kit::Page::ended, seal_, &FairPlayBadge::refresh);
}

void MatchPage::setFocusChain(std::vector<QWidget*> widgets)
{
    widgets.push_back(seal_);
    kit::orderTabs(*this, widgets);
}

} // namespace gridfire::ui::battleship_view
