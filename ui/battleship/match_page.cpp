#include "ui/battleship/match_page.h"

#include "ui/battleship/battleship_settings.h"
#include "ui/battleship/seals/seal_box.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/kit/accessibility/focus.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/badge.h"

#include <QDialog>
#include <QDialogButtonBox>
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

MatchPage::MatchPage(control::BattleshipSeatView& view) : view_(view)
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
    setSidePanel(new kit::Card);
    sidePanel()->setLayout(side_);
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

// Says that the computer's fleet is sealed, or has been verified. It shows nothing in a game without seals.
QWidget* MatchPage::makeSealBadge()
{
    QLabel* state = kit::makeLabel({}, kit::TextRole::Muted);
    state->setWordWrap(false);
    QPushButton* details = kit::onClick(kit::makeLink(tr("Fair play…")), this, &MatchPage::explainSeals);
    details->setFocusPolicy(Qt::TabFocus);
    QWidget* badge = kit::makePane(kit::makeRow({state, details, kit::Stretch{}}, {.margins = QMargins()}));

    const auto refresh = [this, state, details] {
        state->setVisible(view_.digests().has_value());
        details->setVisible(view_.digests().has_value());
        const auto seals = view_.openedSeals();
        const bool whole = seals && seals->fleet.finding == storage::SealFinding::Verified &&
                           seals->briefing.finding != storage::SealFinding::Broken;
        state->setText(whole ? tr("Verified") : seals ? tr("Enemy seal broken") : tr("Enemy fleet sealed"));
        details->setAccessibleDescription(state->text());
    };
    refresh();
    connect(&view_, &control::BattleshipSeatView::enemyFleetSealed, this, refresh);
    connect(this, &kit::Page::ended, this, refresh); // Any sooner, it would give the last shot away.
    return badge;
}

void MatchPage::explainSeals()
{
    const storage::ShownDigests digests = view_.digests().value();
    auto* fleet = new SealBox(Sealed::Fleet, digests.fleet);
    // A game that was resumed has only the record's word for the second digest, and the review says so.
    SealBox* briefing =
        digests.briefing.isEmpty() ? nullptr : new SealBox(Sealed::Briefing, digests.briefing);
    QLabel* more = kit::makeLabel(
        tr("The review can also check that the computer never looked at your ships."), kit::TextRole::Muted);
    QWidget* boxes = kit::makePane(kit::makeColumn({fleet, briefing, more, kit::Stretch{}}, {.spacing = 16}));
    if (const auto seals = view_.openedSeals()) {
        fleet->open(seals->fleet, digests);
        if (briefing != nullptr)
            briefing->open(seals->briefing, digests);
    }

    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Fair play"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setLayout(kit::makeColumn({kit::makeScrollArea(boxes), buttons}));
    const int width = 90 * fontMetrics().averageCharWidth();
    const int height = boxes->layout()->heightForWidth(width) + 3 * buttons->sizeHint().height();
    dialog->resize(QSize(width, height).boundedTo(window()->size()));
    dialog->open();
}

} // namespace gridfire::ui::battleship_view
