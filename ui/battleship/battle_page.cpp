#include "ui/battleship/battle_page.h"

#include "ui/battleship/waters/battleship_words.h"
#include "ui/battleship/waters/ship_class.h"
#include "ui/battleship/waters/waters_panel.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/widgets/move_log.h"
#include "ui/kit/widgets/percent.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

#include <span>

namespace gridfire::ui::battleship_view {
namespace {

kit::Sound soundOf(battleship::Answer answer)
{
    if (answer == battleship::Answer::Miss)
        return kit::Sound::Splash;
    return answer == battleship::Answer::Hit ? kit::Sound::Hit : kit::Sound::Sunk;
}

} // namespace

BattlePage::BattlePage(control::BattleshipSeatView& match, const kit::Preferences& preferences,
                       std::shared_ptr<battleship::OddsCache> cache)
    : MatchPage(match), preferences_(preferences), advisor_(std::move(cache)),
      own_(new WatersPanel(match.rules(), WatersPanel::Side::Own)),
      enemy_(new WatersPanel(match.rules(), WatersPanel::Side::Enemy)), log_(new kit::MoveLog),
      hint_(kit::makeButton(tr("Hint"), Qt::CTRL | Qt::Key_I)),
      odds_(kit::makeButton(tr("Show odds"), Qt::CTRL | Qt::Key_D)),
      surrender_(kit::makeButton(tr("Surrender…")))
{
    // A long, low board is shown larger above its twin than beside it; a big one gives the target more room.
    constexpr int kBigBoard = 14;
    constexpr std::size_t kShortRoster = 5;
    const BoardSize size = match.rules().board;
    const bool stacked = size.width >= 2 * size.height && squadronsOf(match.rules()).size() <= kShortRoster;
    boards().setDirection(stacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    boards().addWidget(own_, 2);
    boards().addWidget(enemy_, !stacked && size.width >= kBigBoard ? 3 : 2);
    side().addWidget(log_, 1);
    side().addWidget(hint_);
    side().addWidget(odds_);
    footer().addWidget(surrender_);
    odds_->setCheckable(true);
    // A click elsewhere must not take the keyboard off the enemy's waters.
    const std::vector<QWidget*> chain{&enemy_->view(), hint_, odds_, log_, &own_->view(), surrender_};
    for (QWidget* widget : std::span(chain).subspan(1))
        widget->setFocusPolicy(Qt::TabFocus);
    setFocusChain(chain);

    connect(hint_, &QPushButton::clicked, this, &BattlePage::askForHint);
    connect(odds_, &QPushButton::toggled, this, &BattlePage::askForOdds);
    connect(surrender_, &QPushButton::clicked, this, &kit::Page::surrenderRequested);
    connect(&enemy_->scene(), &board::BoardScene::cellActivated, this, &BattlePage::fire);
    connect(&enemy_->scene(), &board::BoardScene::cellActivatedSecondary, this, &BattlePage::cycleNote);
    connect(&own_->scene(), &board::BoardScene::cellActivated, this, [this] {
        if (!this->match().over())
            status().setDetail(tr("That is your own fleet. Fire at the enemy waters."));
    });
    connect(&advisor_, &control::Advisor::answered, this, &BattlePage::takeAdvice);
    connect(&match, &control::BattleshipSeatView::eventOccurred, this, &BattlePage::present);

    for (const battleship::Event& event : match.observation().events)
        log(event);
    showBoards();
    showTurn();
}

void BattlePage::fire(Cell cell)
{
    if (!isPerson(match().seats()[match().seat()]))
        return;
    const auto refusal = match().inControl().fire({cell});
    // A click out of turn leaves the news of the computer's shots on show.
    if (refusal && refusal != battleship::Refusal::NotYourTurn && refusal != battleship::Refusal::GameOver) {
        status().setDetail(BattleshipWords::explain(*refusal, cell));
        emit soundRequested(kit::Sound::Refused);
    }
}

void BattlePage::cycleNote(Cell cell)
{
    const auto note = match().notes().find(cell);
    if (note == match().notes().end())
        match().setNote(cell, battleship::Note::Ship);
    else if (note->second == battleship::Note::Ship)
        match().setNote(cell, battleship::Note::Water);
    else
        match().setNote(cell, std::nullopt);
    showBoards();
}

void BattlePage::askForHint()
{
    match().markAssisted();
    advisor_.ask(match().observation().enemyWaters, 1);
}

void BattlePage::askForOdds()
{
    if (odds_->isChecked() && !match().over()) {
        match().markAssisted();
        advisor_.ask(match().observation().enemyWaters, 0);
    } else {
        advice_.odds.reset();
        showBoards();
    }
}

void BattlePage::takeAdvice(const control::Advice& advice)
{
    const bool wereExact = !advice_.odds || advice_.odds->exact;
    advice_.odds = advice.odds;
    QStringList remarks;
    if (!advice.hints.empty()) {
        advice_.hints = advice.hints;
        enemy_->scene().moveCursor(advice.hints.front().cell);
        remarks.append(BattleshipWords::explain(advice.hints.front()));
    }
    if (advice.odds && !advice.odds->exact && (!advice.hints.empty() || wereExact))
        remarks.append(tr("These odds are estimated from a sample."));
    if (!remarks.isEmpty())
        status().setDetail(remarks.join(' '));
    showBoards();
}

void BattlePage::present(const battleship::Event& event)
{
    const bool own = event.seat == match().seat();
    if (own || match().over()) {
        advisor_.cancel();
        advice_.hints.clear();
        askForOdds();
    }
    log(event);
    showBoards();
    showTurn();
    if (!event.isSurrender() && preferences_.get(kit::kMotionSetting))
        (own ? enemy_ : own_)->scene().animate(event.shots.back());
    if (match().over())
        emit soundRequested(match().observation().winner == match().seat() ? kit::Sound::Victory
                                                                           : kit::Sound::Defeat);
    else
        emit soundRequested(soundOf(event.shots.back().answer));
}

void BattlePage::log(const battleship::Event& event)
{
    log_->append(BattleshipWords::logLine(match().rules(), event, match().seat()),
                 event.seat == match().seat() ? kit::MoveLog::Side::Player : kit::MoveLog::Side::Enemy);
}

void BattlePage::showBoards()
{
    const battleship::Observation view = match().observation();
    own_->showPicture({view.ownWaters, view.ownFleet, latestVolley(view.events, opponentOf(view.seat))});
    enemy_->showPicture({view.enemyWaters, match().enemyFleet(), latestVolley(view.events, view.seat),
                         match().over() ? battleship::Notes{} : match().notes(),
                         odds_->isChecked() ? advice_.odds : std::nullopt,
                         advice_.hints.empty() ? std::nullopt : std::optional(advice_.hints.front().cell)});
    const bool estimated = odds_->isChecked() && advice_.odds && !advice_.odds->exact;
    odds_->setText(estimated ? tr("Odds (sampled)") : tr("Show odds"));
}

void BattlePage::showTurn()
{
    const battleship::Observation view = match().observation();
    const bool ownTurn = !view.winner && view.toMove == view.seat;
    enemy_->setRole(ownTurn ? WatersRole::Target : WatersRole::Idle);

    QString news = BattleshipWords::latestNews(view);
    if (news.isEmpty() && ownTurn)
        news = tr("Click a cell in the enemy waters to fire. Right-click pencils a note.");
    if (view.winner == view.seat)
        status().say(tr("Victory! You win."), news, kit::StatusLine::Tone::Success);
    else if (view.winner)
        status().say(tr("Defeat. The computer wins."), news, kit::StatusLine::Tone::Enemy);
    else if (ownTurn)
        status().say(tr("Your turn."), news);
    else
        status().say(tr("The computer is firing…"), news, kit::StatusLine::Tone::Enemy);
    if (view.winner)
        showEnding();
}

void BattlePage::showEnding()
{
    enemy_->view().setFocus();
    for (QPushButton* button : {hint_, odds_, surrender_})
        button->hide();
    reminder().hide();
    emit ended();
}

} // namespace gridfire::ui::battleship_view
