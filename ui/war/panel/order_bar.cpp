#include "ui/war/panel/order_bar.h"

#include "ui/kit/widgets/press_guard.h"
#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QShortcut>

namespace gridfire::ui::war_view {

OrderBar::OrderBar(const control::SeatView& seat, QWidget* parent)
    : QWidget(parent),
      //: Three of these buttons share a narrow row: about twelve letters each.
      all_(add(tr("All units"),
               tr("Select the whole army. Drag a box, Shift-click or double-click for a part of it"),
               QKeySequence::SelectAll, &OrderBar::allUnitsRequested)),
      rally_(add(tr("Rally flag"), tr("Choose a cell that new units advance to by themselves"),
                 Qt::CTRL | Qt::Key_F, &OrderBar::rallyFlagRequested)),
      advance_(add(tr("Advance"), tr("Send the selected units, or all, to fight their way to a cell"),
                   Qt::CTRL | Qt::Key_G, &OrderBar::advanceRequested)),
      marchOn_(add(tr("March on"), tr("Carry out standing orders now, not at the end of the Move phase"),
                   Qt::Key_M, &OrderBar::marchOnRequested)),
      fire_(add(tr("Fire at will"), tr("Show every attack that is left, and on a second press make them"),
                Qt::Key_W, &OrderBar::fireAtWillRequested)),
      next_(add(tr("Next unit"), tr("Select the next unit that has something to do"), Qt::Key_N,
                &OrderBar::nextUnitRequested)),
      undo_(add(tr("Undo"), tr("Take back the last order, unless it could have revealed something"),
                QKeySequence::Undo, &OrderBar::undoRequested)),
      threats_(add(tr("Threats"), tr("Shade every cell that the enemies in sight can strike next turn"),
                   Qt::Key_X, &OrderBar::threatsToggled)),
      //: Opens the menu of the general's help. Short.
      general_(kit::makeLink(tr("Advice") + " ▾")),
      log_(add(tr("Log") + " ▸", tr("Show or hide the log"), Qt::CTRL | Qt::Key_L, &OrderBar::logToggled)),
      endTurn_(add(tr("End turn anyway"), tr("End your turn, or skip the showing of the enemy's"),
                   Qt::CTRL | Qt::Key_Return, &OrderBar::endTurnRequested))
{
    // The button's own shortcut would act only after an animation, too late for the keys that follow.
    for (const auto& [button, key] : {std::pair(all_, QKeySequence(QKeySequence::SelectAll)),
                                      {advance_, Qt::CTRL | Qt::Key_G},
                                      {rally_, Qt::CTRL | Qt::Key_F},
                                      {log_, Qt::CTRL | Qt::Key_L}})
        new QShortcut(key, this, button, &QPushButton::click);
    for (QPushButton* button : {advance_, rally_, fire_, threats_})
        button->setCheckable(true);
    for (QPushButton* button : {all_, rally_, advance_, marchOn_, fire_, log_})
        button->setFlat(true);
    general_->setAccessibleName(tr("Advice"));
    kit::markIrreversible(*endTurn_);
    arrange();
    generalMenu_ = new GeneralMenu(seat, *general_);
}

QPushButton* OrderBar::add(const QString& text, const QString& help, const QKeySequence& key,
                           void (OrderBar::*signal)()) const
{
    QPushButton* button = kit::makeButton(text);
    button->setToolTip(QString("%1 (%2)").arg(help, key.toString(QKeySequence::NativeText)));
    connect(button, &QPushButton::clicked, this, signal);
    return button;
}

// It keeps the room for all that may appear, so that the map and End turn hold still.
void OrderBar::arrange()
{
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(1);
    rows->addStretch();
    for (const QList<QPushButton*>& buttons : {QList{all_, rally_, advance_, marchOn_, fire_},
                                               {next_, undo_, threats_},
                                               {general_, log_, endTurn_}}) {
        auto* row = new QHBoxLayout;
        rows->addLayout(row);
        for (QPushButton* button : buttons) {
            row->addWidget(button, button == general_ || button == log_ ? 0 : 1);
            button->setFocusPolicy(Qt::TabFocus);
        }
    }
    all_->hide();
    marchOn_->hide();
    setMinimumSize(rows->minimumSize());
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setVisible(button == endTurn_);
}

void OrderBar::present(const Controls& state, bool logShown)
{
    all_->setEnabled(state.commanding && state.hasUnits);
    rally_->setEnabled(state.commanding && state.hasBase);
    rally_->setChecked(state.pending == Pending::RallyFlag);
    advance_->setEnabled(state.commanding && state.hasUnits);
    advance_->setChecked(state.pending == Pending::Advance);
    marchOn_->setEnabled(state.commanding && state.canMarchOn);
    fire_->setEnabled(state.commanding && state.canFire);
    fire_->setChecked(state.pending == Pending::Volley);
    fire_->setText(fire_->isChecked() ? tr("Fire!") : tr("Fire at will"));
    next_->setEnabled(state.commanding && state.unitsWaiting);
    undo_->setEnabled(state.commanding && state.canUndo);
    threats_->setChecked(state.threatsShown);
    general_->setEnabled(state.commanding && state.aided);
    log_->setText(tr("Log") + (logShown ? " ▾" : " ▸"));
    log_->setAccessibleName(logShown ? tr("Hide log") : tr("Show log"));
    log_->setVisible(!state.lesson || logShown);
    const QString end = state.warned ? tr("End turn anyway") : tr("End turn");
    const QString interrupt = state.delegated ? tr("Take command back") : tr("Skip");
    endTurn_->setText(state.commanding ? end : interrupt);
    endTurn_->setEnabled(state.commanding || state.delegated || state.canSkip);
    endTurn_->setDefault(state.commanding || state.delegated);
    showWhatApplies(state);
}

void OrderBar::showWhatApplies(const Controls& state)
{
    // A lesson brings each of these in when it is first needed, and it then stays.
    for (const auto& [button, needed] : {std::pair(next_, state.severalWaiting),
                                         {undo_, undo_->isEnabled()},
                                         {threats_, state.enemyInSight || state.threatsShown}})
        button->setVisible(!state.lesson || needed || !button->isHidden());
    general_->setVisible(!state.lesson && state.aided);
    if (!state.commanding)
        return;
    const auto showIf = [&state](QPushButton* button, bool applies) {
        button->setVisible(button->isChecked() || (applies && button->isEnabled() && !state.lesson));
    };
    // Three at most: Fire at will also carries out the standing orders.
    showIf(all_, state.partSelected);
    showIf(rally_, state.recruiting && !state.partSelected);
    showIf(advance_, state.hasGroup);
    showIf(fire_, true);
    showIf(marchOn_, fire_->isHidden());
}

} // namespace gridfire::ui::war_view
