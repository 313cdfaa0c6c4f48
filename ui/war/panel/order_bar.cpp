#include "ui/war/panel/order_bar.h"

#include "ui/kit/widgets/press_guard.h"
#include "ui/kit/widgets/widgets.h"

#include <QGridLayout>
#include <QPushButton>
#include <QShortcut>

namespace gridfire::ui::war_view {

QPushButton* explained(QPushButton* button, const QString& help, const QKeySequence& key)
{
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(QString("%1 (%2)").arg(help, key.toString(QKeySequence::NativeText)));
    return button;
}

// The button's own shortcut would act only after an animation, too late for the keys that follow.
void bindKey(QPushButton* button, const QKeySequence& key)
{
    QObject::connect(new QShortcut(key, button), &QShortcut::activated, button, &QPushButton::click);
}

OrderBar::OrderBar(QWidget* parent)
    //: Three of these buttons share a narrow row: about twelve letters each.
    : QWidget(parent), next_(add(tr("Next unit"), tr("Select the next unit that has something to do"),
                                 Qt::Key_N, &OrderBar::nextUnitRequested)),
      all_(add(tr("All units"),
               tr("Select the whole army. Drag a box, Shift-click or double-click for a part of it"),
               QKeySequence::SelectAll, &OrderBar::allUnitsRequested)),
      undo_(add(tr("Undo"), tr("Take back the last order, unless it could have revealed something"),
                QKeySequence::Undo, &OrderBar::undoRequested)),
      advance_(add(tr("Advance"), tr("Send the selected units, or all, to fight their way to a cell"),
                   Qt::CTRL | Qt::Key_G, &OrderBar::advanceRequested)),
      rally_(add(tr("Rally flag"), tr("Choose a cell that new units advance to by themselves"),
                 Qt::CTRL | Qt::Key_F, &OrderBar::rallyFlagRequested)),
      marchOn_(add(tr("March on"), tr("Carry out standing orders now, not at the end of the Move phase"),
                   Qt::Key_M, &OrderBar::marchOnRequested)),
      fire_(add({}, tr("Show every attack that is left, and on a second press make them"), Qt::Key_W,
                &OrderBar::fireAtWillRequested)),
      endTurn_(add({}, tr("End your turn, or skip the showing of the enemy's"), Qt::CTRL | Qt::Key_Return,
                   &OrderBar::endTurnRequested))
{
    bindKey(all_, QKeySequence::SelectAll);
    bindKey(advance_, Qt::CTRL | Qt::Key_G);
    bindKey(rally_, Qt::CTRL | Qt::Key_F);
    for (QPushButton* button : {advance_, rally_, fire_})
        button->setCheckable(true);
    kit::markIrreversible(*endTurn_);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    int place = 0;
    for (QPushButton* button : {next_, all_, undo_, advance_, rally_, marchOn_, fire_}) {
        grid->addWidget(button, place / 3, place % 3);
        ++place;
    }
    grid->addWidget(endTurn_, 2, 1, 1, 2);
}

QPushButton* OrderBar::add(const QString& text, const QString& help, const QKeySequence& key,
                           void (OrderBar::*signal)()) const
{
    QPushButton* button = explained(kit::makeButton(text), help, key);
    connect(button, &QPushButton::clicked, this, signal);
    return button;
}

void OrderBar::present(const Controls& state)
{
    next_->setEnabled(state.commanding && state.unitsWaiting);
    all_->setEnabled(state.commanding && state.hasUnits);
    undo_->setEnabled(state.commanding && state.canUndo);
    advance_->setEnabled(state.commanding && state.hasUnits);
    advance_->setChecked(state.pending == Pending::Advance);
    rally_->setEnabled(state.commanding && state.hasBase);
    rally_->setChecked(state.pending == Pending::RallyFlag);
    marchOn_->setEnabled(state.commanding && state.canMarchOn);
    fire_->setEnabled(state.commanding && state.canFire);
    fire_->setChecked(state.pending == Pending::Volley);
    fire_->setText(fire_->isChecked() ? tr("Fire!") : tr("Fire at will"));
    const QString end = state.warned ? tr("End turn anyway") : tr("End turn");
    const QString interrupt = state.delegated ? tr("Take command back") : tr("Skip");
    endTurn_->setText(state.commanding ? end : interrupt);
    endTurn_->setEnabled(state.commanding || state.delegated || state.canSkip);
    endTurn_->setDefault(state.commanding || state.delegated);
}

} // namespace gridfire::ui::war_view
