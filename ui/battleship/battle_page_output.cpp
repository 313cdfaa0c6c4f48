#include "ui/battleship/advice_bar.h"
#include "ui/battleship/battle_page.h"
#include "ui/battleship/battle_table.h"
#include "ui/battleship/commentary.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/kit/accessibility/held_focus.h"
#include "ui/kit/widgets/move_log.h"
#include "ui/opponents/profile.h"

#include <QPushButton>
#include <QScopedValueRollback>
#include <QTimer>

namespace gridfire::ui::battleship_view {
namespace {

/// As it stood after that many events, as far as the commentary needs it.
battleship::Observation cutBack(battleship::Observation view, std::size_t events)
{
    if (events < view.events.size()) {
        view.toMove = view.events[events].seat;
        view.winner.reset();
        view.events.resize(events);
    }
    return view;
}

} // namespace

void BattlePage::present(const battleship::Event& event)
{
    {
        const QScopedValueRollback busy(presenting_, true);
        if (event.isSurrender())
            table_->landShells();
        if (match().sharesScreen() || event.seat == match().seat() || match().over())
            advice_->renew();
        faceTarget();
        showBoards(tempoOf(preferences_));
    }
    if (table_->shellsInFlight())
        showTurn();
    else
        catchUpWithShells();
}

void BattlePage::showBoards(Tempo tempo)
{
    const battleship::Observation view = gunner().observation();
    const Seat enemy = opponentOf(view.seat);
    WatersPicture aimedAt{view.enemyWaters, gunner().enemyFleet(), latestVolley(view.events, view.seat)};
    // Between two people, whose notes came up would tell whose turn is next.
    const bool undecided = match().sharesScreen() && (presenting_ || table_->shellsInFlight());
    if (!view.winner && !undecided) {
        aimedAt.notes = gunner().notes();
        aimedAt.odds = advice_->odds();
        aimedAt.hints = advice_->hints();
        aimedAt.targets = gunner().called().empty() ? gunner().targets() : gunner().called();
    }
    const WatersPicture own{view.ownWaters, view.ownFleet, latestVolley(view.events, enemy)};
    for (const Seat owner : kSeats) {
        WatersPanel& waters = table_->watersOf(owner);
        WatersPicture picture = owner == enemy ? aimedAt : own;
        // A fleet revealed on the other board would give the last shot away.
        if (undecided)
            picture.fleet.reset();
        if (presenting_)
            waters.playPicture(std::move(picture), tempo);
        else
            waters.showPicture(std::move(picture));
    }
}

void BattlePage::showTurn()
{
    const battleship::Observation view = gunner().observation();
    const battleship::Observation seen = cutBack(view, table_->landedOf(view.events));
    const bool caughtUp = seen.events.size() == view.events.size();
    while (log_->count() < std::ssize(seen.events))
        log(seen.events[log_->count()]);

    const bool ownVolleyFlies = salvo() && !caughtUp && isPerson(match().seats()[seen.toMove]);
    status().say(Commentary(view, match().seats(), unmarked(), match().tossed()).spoken(),
                 ownVolleyFlies ? kit::StatusLine::Message{tr("Volley away!")}
                                : Commentary(seen, match().seats(), caughtUp ? unmarked() : std::nullopt,
                                             match().tossed())
                                      .banner());
    const bool answerDue = !gunner().called().empty();
    if (answerDue)
        status().setHeadline(tr("Waiting for the answer…"));
    if (unmarked())
        fire_->setText(
            tr("Fire %1/%2")
                .arg(QString::number(gunner().targets().size()), QString::number(gunner().volleySize())));
    fire_->setEnabled(gunner().awaited() && unmarked() == 0);

    const bool personFires = isPerson(match().seats()[seen.toMove]);
    const WatersRole role = seen.winner || answerDue ? WatersRole::Idle
                            : personFires            ? WatersRole::Target
                                                     : WatersRole::UnderFire;
    table_->watersOf(seen.toMove).setRole(WatersRole::Idle);
    table_->watersOf(opponentOf(seen.toMove)).setRole(role);
}

// The boards stay where they are. Their names and the keyboard follow the turn.
void BattlePage::faceTarget()
{
    const Seat seat = gunner().seat();
    const auto before = std::exchange(facing_, seat);
    if (before == seat)
        return;
    WatersPanel& own = table_->watersOf(seat);
    own.setSide(WatersPanel::Side::Own);
    target().setSide(WatersPanel::Side::Enemy);
    own.view().setFocusPolicy(Qt::TabFocus);
    target().view().setFocusPolicy(Qt::StrongFocus);
    setFocusChain({&target().view(), fire_, advice_, fold_, log_, &own.view(), surrender_});
    if (before)
        target().view().setFocus();
}

void BattlePage::catchUpWithShells()
{
    if (presenting_)
        return;
    if (match().sharesScreen())
        showBoards({});
    showTurn();
    if (!match().over() || table_->shellsInFlight())
        return;

    const battleship::Observation view = match().observation();
    const bool won = match().sharesScreen() || view.winner == view.seat;
    const auto finish = [this, won] {
        emit soundRequested(won ? kit::Sound::Victory : kit::Sound::Defeat);
        showEnding();
    };
    // The last ship goes down before the fanfare, and settles before the result covers it.
    if (const Tempo tempo = tempoOf(preferences_);
        tempo.flight.count() == 0 || view.events.back().isSurrender())
        finish();
    else
        QTimer::singleShot(2 * tempo.impact, this, finish);
}

void BattlePage::log(const battleship::Event& event)
{
    using kit::MoveLog;
    const auto any = [&](battleship::Answer answer) {
        return std::ranges::find(event.shots, answer, &battleship::Shot::answer) != event.shots.end();
    };
    const MoveLog::Stress stress = any(battleship::Answer::Sunk)  ? MoveLog::Stress::Strong
                                   : any(battleship::Answer::Hit) ? MoveLog::Stress::Bold
                                                                  : MoveLog::Stress::Quiet;
    const bool shared = match().sharesScreen();
    const bool own = event.seat == (shared ? Seat::First : match().seat());
    const QString name = opponents::profileOf(match().seats()[event.seat], event.seat).name;
    log_->append(own && !shared ? BattleshipWords::logLine(match().rules(), event, event.seat)
                                : BattleshipWords::logLine(match().rules(), event, name),
                 own ? MoveLog::Side::Player : MoveLog::Side::Enemy, stress);
}

// The buttons leave their room empty, so that the boards hold still.
void BattlePage::showEnding()
{
    kit::offerFocus(target().view());
    for (QWidget* control : std::initializer_list<QWidget*>{advice_, surrender_, fire_}) {
        QSizePolicy policy = control->sizePolicy();
        policy.setRetainSizeWhenHidden(control != fire_);
        control->setSizePolicy(policy);
        control->hide();
    }
    emit ended();
}

} // namespace gridfire::ui::battleship_view
