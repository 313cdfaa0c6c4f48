#include "ui/battleship/match_page.h"

#include "ui/battleship/battle_page.h"
#include "ui/battleship/placement_page.h"
#include "ui/battleship/seal_line.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/kit/accessibility/tab_order.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace gridfire::ui::battleship_view {

kit::Page* makeBattleshipPage(control::BattleshipSeatView& match, kit::Preferences& preferences,
                              std::shared_ptr<battleship::OddsCache> cache)
{
    if (match.placing())
        return new PlacementPage(match, preferences);
    return new BattlePage(match, preferences, std::move(cache));
}

MatchPage::MatchPage(control::BattleshipSeatView& match)
    : match_(match), status_(new kit::StatusLine), boards_(new QHBoxLayout), side_(new QVBoxLayout),
      footer_(new QHBoxLayout), seal_(new SealLine(match))
{
    const battleship::Rules& rules = match.rules();
    QLabel* title =
        kit::makeLabel(BattleshipWords::name(battleship::presetOf(rules)), kit::TextRole::Heading);
    title->setWordWrap(true);
    reminder_ =
        kit::makeLabel(BattleshipWords::explain(rules.contact) + ' ' + BattleshipWords::explain(rules.turn),
                       kit::TextRole::Muted);
    auto* brief = new QWidget;
    auto* lines = new QVBoxLayout(brief);
    lines->setContentsMargins({});
    lines->addWidget(title);
    lines->addWidget(reminder_);
    if (const auto level = storage::skillOf<battleship::Level>(match.opponent()))
        lines->addWidget(
            kit::makeLabel(tr("Opponent: %1").arg(BattleshipWords::name(*level)), kit::TextRole::Muted));
    if (match.placing()) { // In large type, the many buttons of that stage leave it little room.
        lines->addStretch();
        side_->addWidget(kit::makeScrollArea(brief), 1);
    } else {
        side_->addWidget(brief);
    }

    auto* panel = new kit::Card;
    panel->setLayout(side_);
    panel->setMinimumWidth(30 * fontMetrics().averageCharWidth());
    panel->setMaximumWidth(44 * fontMetrics().averageCharWidth());
    auto* middle = new QHBoxLayout;
    middle->addLayout(boards_, 4);
    middle->addWidget(panel, 1);
    middle->setSpacing(12);

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(10, 8, 10, 6);
    page->addWidget(status_);
    page->addLayout(middle, 1);
    page->addLayout(footer_);
    footer_->addWidget(seal_, 1);
}

void MatchPage::setFocusChain(std::vector<QWidget*> widgets)
{
    widgets.push_back(seal_);
    kit::orderTabs(*this, widgets);
}

} // namespace gridfire::ui::battleship_view
