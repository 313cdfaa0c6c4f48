#include "ui/battleship/match_page.h"

#include "ui/battleship/battleship_settings.h"
#include "ui/battleship/fair_play.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/kit/accessibility/focus.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/badge.h"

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

MatchPage::MatchPage(control::BattleshipSeatView& view) : view_(view), seal_(makeSealBadge(view, *this))
{
    const battleship::Rules& rules = view.rules();
    QLabel* title = kit::makeLabel(rulesName(rules), kit::TextRole::Bold);
    title->setToolTip(BattleshipWords::term(rules.contact).meaning + ' ' +
                      BattleshipWords::term(rules.turn).meaning);
    QBoxLayout* lines =
        kit::makeColumn({new opponents::Badge(badgeProfile(view)), title}, {.margins = QMargins()});
    if (view.placing() || !isRemote(view.opponent())) // Or the conversation has the room.
        lines->addWidget(kit::makeLabel(title->toolTip(), kit::TextRole::Muted));
    if (view.placing()) { // In large type, the many buttons of that stage leave it little room.
        lines->addStretch();
        side_->addWidget(kit::makeScrollArea(kit::makePane(lines)), 1);
    } else {
        side_->addWidget(kit::makePane(lines));
    }

    if (isRemote(view.opponent()))
        side_->addWidget(new kit::ConversationRoom, view.placing() ? 1 : 2);
    setSidePanel(new kit::Card(side_));
    sidePanel()->setMinimumWidth(30 * fontMetrics().averageCharWidth());
    sidePanel()->setMaximumWidth(44 * fontMetrics().averageCharWidth());
    header_->addWidget(status_, 1);
    footer_->addWidget(seal_, 1);
    QBoxLayout* middle = kit::makeRow({{boards_, 4}, {sidePanel(), 1}}, {.spacing = 12});
    setLayout(kit::makeColumn({header_, {middle, 1}, footer_}, {.margins = QMargins(10, 8, 10, 6)}));
}

QString MatchPage::nameOf(Seat seat) const
{
    return opponents::profileOf(view_.seats()[seat], seat).name;
}

void MatchPage::setFocusChain(std::vector<QWidget*> widgets)
{
    widgets.push_back(seal_);
    kit::orderTabs(*this, widgets);
}

QShortcut* MatchPage::connectMainButton(QPushButton& button, const std::function<void()>& commit)
{
    auto* shortcut = new QShortcut(this);
    shortcut->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    connect(shortcut, &QShortcut::activated, this, commit);
    kit::onClick(&button, this, commit)->setToolTip(shortcut->key().toString(QKeySequence::NativeText));
    return shortcut;
}

} // namespace gridfire::ui::battleship_view
