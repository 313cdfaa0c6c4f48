#include "ui/battleship/battle_page.h"

#include "ui/battleship/advice_bar.h"
#include "ui/battleship/battle_table.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/battleship/waters/naval_effects.h"
#include "ui/kit/widgets/move_log.h"
#include "ui/kit/widgets/press_guard.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/profile.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QShortcut>
#include <QTimer>

// The page's controls and input. What it shows is in battle_page_output.cpp.

namespace gridfire::ui::battleship_view {
namespace {

constexpr kit::SwitchSetting kLogSetting{"battleship/log", true};

kit::Sound soundOf(battleship::Answer answer)
{
    if (answer == battleship::Answer::Miss)
        return kit::Sound::Splash;
    return answer == battleship::Answer::Hit ? kit::Sound::Hit : kit::Sound::Sunk;
}

} // namespace

BattlePage::BattlePage(control::BattleshipSeatView& match, kit::Preferences& preferences,
                       std::shared_ptr<battleship::OddsCache> cache)
    : MatchPage(match), preferences_(preferences),
      table_(new BattleTable(match.rules(), match.sharesScreen() ? Seat::First : match.seat(),
                             match.sharesScreen())),
      advice_(new AdviceBar(match, std::move(cache))), log_(new kit::MoveLog),
      fire_(kit::makeMainButton(tr("Fire"))), fold_(kit::makeLink({})),
      surrender_(kit::makeLink(tr("Surrender…")))
{
    boards().addWidget(table_);
    side().addWidget(log_, 1);
    addControls();
    for (const Seat owner : kSeats)
        connectWaters(owner);
    connect(&match, &control::BattleshipSeatView::eventOccurred, this, &BattlePage::present);
    connect(&match, &control::BattleshipSeatView::enemyFleetShown, this, [this] { showBoards({}); });
    connect(advice_, &AdviceBar::changed, this, [this] { showBoards({}); });
    connect(advice_, &AdviceBar::hinted, this, [this](Cell best) {
        target().scene().placeCursor(best);
        showTurn();
    });
    connect(advice_, &AdviceBar::remarked, &status(), &kit::StatusLine::setDetail);

    faceTarget();
    showBoards({});
    showTurn();
    if (match.over())
        showEnding();
}

void BattlePage::addControls()
{
    header().addWidget(fire_);
    header().addWidget(fold_);
    footer().addWidget(advice_, 2);
    footer().addWidget(surrender_);
    if (!match().assistanceAllowed())
        advice_->hide(); // And with it its shortcuts.
    // A click elsewhere must not take the keyboard off the enemy's waters.
    for (QPushButton* button : {fire_, fold_, surrender_})
        button->setFocusPolicy(Qt::TabFocus);
    connect(surrender_, &QPushButton::clicked, this, &kit::Page::surrenderRequested);

    fire_->setVisible(salvo());
    fire_->setAccessibleName(tr("Fire"));
    fire_->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    kit::markIrreversible(*fire_);
    connect(fire_, &QPushButton::clicked, this, &BattlePage::fireVolley);
    // Not the button's own shortcut: with the button disabled, the keys still have to say why.
    auto* shortcut = new QShortcut(this);
    shortcut->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    shortcut->setEnabled(salvo());
    connect(shortcut, &QShortcut::activated, this, &BattlePage::fireVolley);

    const auto showLog = [this](bool shown) {
        panel().setVisible(shown);
        fold_->setText(shown ? tr("Hide log") : tr("Show log"));
    };
    showLog(preferences_.get(kLogSetting));
    connect(fold_, &QPushButton::clicked, this, [this, showLog] {
        preferences_.set(kLogSetting, panel().isHidden());
        showLog(panel().isHidden());
    });
}

void BattlePage::connectWaters(Seat owner)
{
    WatersPanel& waters = table_->watersOf(owner);
    if (match().sharesScreen())
        waters.setTitle(tr("%1’s fleet").arg(opponents::profileOf(match().seats()[owner], owner).name));
    // A second Enter after a miss would fire the other person's shot.
    if (match().sharesScreen() && !salvo())
        kit::markIrreversible(waters.view());
    const WatersScene* scene = &waters.scene();
    connect(scene, &WatersScene::cellActivated, this, [this, owner](Cell cell) { activate(owner, cell); });
    connect(scene, &WatersScene::cellActivatedSecondary, this,
            [this, owner](Cell cell) { cycleNote(owner, cell); });
    connect(scene, &WatersScene::cancelled, this, [this] {
        table_->landShells();
        if (!gunner().targets().empty()) {
            gunner().clearTargets();
            showBoards({});
            showTurn();
        }
    });
    connect(scene, &WatersScene::shellLaunched, this, [this] { emit soundRequested(kit::Sound::Shell); });
    connect(scene, &WatersScene::shellLanded, this,
            [this](const battleship::Shot& shot) { emit soundRequested(soundOf(shot.answer)); });
    connect(scene, &WatersScene::lastShellLanded, this, &BattlePage::catchUpWithShells);
}

void BattlePage::activate(Seat owner, Cell cell)
{
    table_->landShells();
    if (match().over() || !isPerson(match().seats()[match().seat()]))
        return;
    std::optional<QString> reason;
    if (owner == gunner().seat())
        reason = tr("That is your own fleet. Fire at the enemy waters.");
    else if (const auto refusal = salvo() ? gunner().toggleTarget(cell) : gunner().fire({cell}))
        reason = BattleshipWords::explain(*refusal, cell);

    if (reason) {
        playRefusal(table_->watersOf(owner).scene(), cell);
        refuse(*reason);
    } else if (salvo()) {
        showBoards({});
        showTurn();
        emit soundRequested(kit::Sound::Place);
    } else {
        showCall();
    }
}

void BattlePage::fireVolley()
{
    table_->landShells();
    if (match().over())
        return;
    // Or Qt would pass the focus from the Fire button to Hint, where the next Enter marks the game assisted.
    target().view().setFocus();
    // A copy, since firing clears the seat's own.
    const battleship::Volley volley = gunner().targets();
    if (!gunner().awaited())
        refuse(BattleshipWords::explain(battleship::Refusal::NotYourTurn, {}));
    else if (unmarked() > 0)
        refuse(tr("The volley is short: mark %n more target(s).", nullptr, *unmarked()));
    else if (const auto refusal = gunner().fire(volley))
        refuse(BattleshipWords::explain(*refusal, volley.front()));
    else
        showCall();
}

// A fleet at another computer answers later, or much later if the link is down.
void BattlePage::showCall()
{
    if (match().called().empty())
        return;
    showBoards({});
    constexpr std::chrono::milliseconds kPromptAnswer(300); // One that comes sooner needs no word.
    QTimer::singleShot(kPromptAnswer, this, [this, called = match().called()] {
        if (match().called() == called)
            showTurn();
    });
}

void BattlePage::refuse(const QString& reason)
{
    status().setDetail(reason);
    emit soundRequested(kit::Sound::Refused);
}

void BattlePage::cycleNote(Seat owner, Cell cell)
{
    if (owner == gunner().seat())
        return;
    table_->landShells();
    const auto note = gunner().notes().find(cell);
    if (note == gunner().notes().end())
        gunner().setNote(cell, battleship::Note::Ship);
    else if (note->second == battleship::Note::Ship)
        gunner().setNote(cell, battleship::Note::Water);
    else
        gunner().setNote(cell, std::nullopt);
    showBoards({});
}

WatersPanel& BattlePage::target() const
{
    return table_->watersOf(opponentOf(gunner().seat()));
}

std::optional<int> BattlePage::unmarked() const
{
    if (!salvo() || match().over())
        return std::nullopt;
    return gunner().volleySize() - static_cast<int>(gunner().targets().size());
}

} // namespace gridfire::ui::battleship_view
