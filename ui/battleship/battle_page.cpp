#include "ui/battleship/battle_page.h"

#include "ui/battleship/board_pair.h"
#include "ui/battleship/waters/naval_effects.h"
#include "ui/kit/accessibility/focus.h"
#include "ui/kit/widgets/press_guard.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/profile.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace gridfire::ui::battleship_view {

BattlePage::BattlePage(control::BattleshipSeatView& view, kit::Preferences& preferences,
                       std::shared_ptr<battleship::OddsCache> cache)
    : MatchPage(view), presenter_(view, preferences, std::move(cache)),
      pair_(
          new BoardPair(view.rules(), view.sharesScreen() ? Seat::First : view.seat(), view.sharesScreen())),
      advice_(makeAdviceBar()), log_(new kit::MoveLog), fire_(kit::makeMainButton(tr("Fire"))),
      fold_(kit::makeLink({})), surrender_(kit::makeLink(tr("Surrender…")))
{
    boards().addWidget(pair_);
    side().insertWidget(1, log_, 1);
    addControls();
    addLogSwitch(preferences);
    for (const Seat owner : kSeats)
        connectWaters(owner);
    connectPresenter();

    showBoards();
    showTurn();
    if (view.over())
        showEnding();
}

QWidget* BattlePage::makeAdviceBar()
{
    QLabel* cost = kit::makeLabel(tr("These mark the game as assisted:"), kit::TextRole::Muted);
    QPushButton* hint = kit::makeButton(tr("Hint"), Qt::CTRL | Qt::Key_I);
    QPushButton* odds = kit::makeButton(tr("Show odds"), Qt::CTRL | Qt::Key_D);
    odds->setCheckable(true);
    cost->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    cost->setFont(kit::scaledFont(font(), 0.9));
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    row->addWidget(cost, 1);
    for (QPushButton* button : {hint, odds}) {
        button->setFocusPolicy(Qt::TabFocus); // A click must not take the keyboard off the board.
        button->setAccessibleDescription(
            tr("Marks the game as assisted, which bars it from your best wins."));
        button->setToolTip(button->toolTip() + '\n' + button->accessibleDescription());
        row->addWidget(button);
    }
    const Advisor* advisor = &presenter_.advisor();
    connect(hint, &QPushButton::clicked, advisor, &Advisor::askForHint);
    connect(odds, &QPushButton::toggled, advisor, &Advisor::showOdds);
    connect(advisor, &Advisor::hinted, this, [this](Cell best) { target().scene().placeCursor(best); });
    connect(advisor, &Advisor::changed, odds, [advisor, odds] {
        odds->setText(advisor->showsSampledOdds() ? tr("Odds (sampled)") : tr("Show odds"));
    });
    return bar;
}

void BattlePage::addControls()
{
    header().addWidget(fire_);
    header().addWidget(fold_);
    footer().addWidget(advice_, 2);
    footer().addWidget(surrender_);
    if (!seatView().assistanceAllowed())
        advice_->hide(); // And with it its shortcuts.
    // A click elsewhere must not take the keyboard off the enemy's waters.
    for (QPushButton* button : {fire_, fold_, surrender_})
        button->setFocusPolicy(Qt::TabFocus);
    connect(surrender_, &QPushButton::clicked, this, &kit::Page::surrenderRequested);

    const auto fire = [this] {
        // Or Qt would pass the focus from the Fire button to Hint, where Enter marks the game assisted.
        if (!seatView().over())
            target().view().setFocus();
        presenter_.fireVolley();
    };
    fire_->setVisible(presenter_.salvo());
    fire_->setAccessibleName(tr("Fire"));
    fire_->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    kit::markIrreversible(*fire_);
    connect(fire_, &QPushButton::clicked, this, fire);
    // Not the button's own shortcut: with the button disabled, the keys still have to say why.
    auto* shortcut = new QShortcut(this);
    shortcut->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    shortcut->setEnabled(presenter_.salvo());
    connect(shortcut, &QShortcut::activated, this, fire);
}

void BattlePage::addLogSwitch(kit::Preferences& preferences)
{
    // With a friend the panel is the conversation's, and stays.
    const bool withFriend = isRemote(seatView().opponent());
    const kit::SwitchSetting setting{withFriend ? "battleship/friend-log" : "battleship/log", !withFriend};
    QWidget* folded = withFriend ? log_ : sidePanel();
    const auto showLog = [this, folded](bool shown) {
        folded->setVisible(shown);
        fold_->setText(shown ? tr("Hide log") : tr("Show log"));
    };
    showLog(preferences.get(setting));
    connect(fold_, &QPushButton::clicked, this, [&preferences, setting, folded, showLog] {
        preferences.set(setting, folded->isHidden());
        showLog(folded->isHidden());
    });
}

void BattlePage::connectWaters(Seat owner)
{
    WatersPanel& waters = pair_->watersOf(owner);
    if (seatView().sharesScreen())
        waters.setTitle(tr("%1’s fleet").arg(opponents::profileOf(seatView().seats()[owner], owner).name));
    // A second Enter after a miss would fire the other person's shot.
    if (seatView().sharesScreen() && !presenter_.salvo())
        kit::markIrreversible(waters.view());
    const WatersScene* scene = &waters.scene();
    connect(scene, &WatersScene::cellActivated, &presenter_,
            [this, owner](Cell cell) { presenter_.activate(owner, cell); });
    connect(scene, &WatersScene::cellActivatedSecondary, &presenter_,
            [this, owner](Cell cell) { presenter_.cycleNote(owner, cell); });
    connect(scene, &WatersScene::cancelled, &presenter_, &BattlePresenter::cancel);
}

void BattlePage::connectPresenter()
{
    using std::chrono::milliseconds;
    connect(&presenter_, &BattlePresenter::boardsChanged, this, &BattlePage::showBoards);
    connect(&presenter_, &BattlePresenter::turnChanged, this, &BattlePage::showTurn);
    connect(&presenter_, &BattlePresenter::ended, this, &BattlePage::showEnding);
    connect(&presenter_, &BattlePresenter::soundRequested, this, &kit::Page::soundRequested);
    connect(&presenter_, &BattlePresenter::cellRefused, this,
            [this](Seat owner, Cell cell) { playRefusal(pair_->watersOf(owner).scene(), cell); });
    connect(&presenter_, &BattlePresenter::shellLaunched, this,
            [this](Seat owner, Cell cell, milliseconds flight) {
                pair_->watersOf(owner).scene().launchShell(cell, flight);
            });
    connect(&presenter_, &BattlePresenter::shellLanded, this,
            [this](Seat owner, const battleship::Shot& shot, milliseconds impact) {
                pair_->watersOf(owner).scene().landShell(shot, presenter_.watersOf(owner).seen, impact);
            });
}

void BattlePage::showBoards()
{
    faceTarget();
    for (const Seat owner : kSeats) {
        const BattlePresenter::Waters& waters = presenter_.watersOf(owner);
        pair_->watersOf(owner).scene().show(waters.picture, waters.seen);
    }
}

void BattlePage::showTurn()
{
    while (log_->count() < std::ssize(presenter_.log())) {
        const LogLine& line = presenter_.log()[log_->count()];
        log_->append(line.text, line.side, line.stress);
    }
    status().say(presenter_.spoken(), presenter_.banner());
    if (const auto text = presenter_.fireButtonText())
        fire_->setText(*text);
    fire_->setEnabled(presenter_.volleyReady());
    for (const Seat owner : kSeats)
        pair_->watersOf(owner).setRole(presenter_.watersOf(owner).role);
}

// The boards stay where they are. Their names and the keyboard follow the turn.
void BattlePage::faceTarget()
{
    const Seat seat = presenter_.shooterSeat();
    const auto before = std::exchange(facing_, seat);
    if (before == seat)
        return;
    WatersPanel& own = pair_->watersOf(seat);
    own.setSide(WatersPanel::Side::Own);
    target().setSide(WatersPanel::Side::Enemy);
    own.view().setFocusPolicy(Qt::TabFocus);
    target().view().setFocusPolicy(Qt::StrongFocus);
    setFocusChain({&target().view(), fire_, advice_, fold_, log_, &own.view(), surrender_});
    if (before)
        target().view().setFocus();
}

// One button leaves its room empty, so that the boards keep their height.
void BattlePage::showEnding()
{
    kit::offerFocus(target().view());
    for (QWidget* control : std::initializer_list<QWidget*>{advice_, surrender_, fire_, fold_}) {
        QSizePolicy policy = control->sizePolicy();
        policy.setRetainSizeWhenHidden(control == surrender_);
        control->setSizePolicy(policy);
        control->hide();
    }
    emit ended();
}

WatersPanel& BattlePage::target() const
{
    return pair_->watersOf(opponentOf(presenter_.shooterSeat()));
}

} // namespace gridfire::ui::battleship_view
