#include "ui/war/panel/order_bar.h"

#include "ui/kit/widgets/press_guard.h"
#include "ui/kit/widgets/widgets.h"

#include <QGridLayout>
#include <QPushButton>

namespace gridfire::ui::war_view {

OrderBar::OrderBar(QWidget* parent)
    //: Three of these buttons share a narrow row: about twelve letters each.
    : QWidget(parent), next_(add(tr("Next unit"), tr("Select the next unit that has something to do"),
                                 Qt::Key_N, &OrderBar::nextUnitRequested)),
      marchOn_(add(tr("March on"), tr("Carry out standing orders now, not at the end of the Move phase"),
                   Qt::Key_M, &OrderBar::marchOnRequested)),
      undo_(add(tr("Undo"), tr("Take back the last order, unless it could have revealed something"),
                QKeySequence::Undo, &OrderBar::undoRequested)),
      threats_(add(tr("Threats"), tr("Shade every cell that the enemies in sight can strike next turn"),
                   Qt::Key_X, &OrderBar::threatsToggled)),
      endTurn_(add({}, tr("End your turn, or skip the showing of the enemy's"), Qt::CTRL | Qt::Key_Return,
                   &OrderBar::endTurnRequested))
{
    threats_->setCheckable(true);
    kit::markIrreversible(*endTurn_);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    grid->addWidget(next_, 0, 0);
    grid->addWidget(marchOn_, 0, 1);
    grid->addWidget(undo_, 0, 2);
    grid->addWidget(threats_, 1, 0);
    grid->addWidget(endTurn_, 1, 1, 1, 2);
}

QPushButton* OrderBar::add(const QString& text, const QString& help, const QKeySequence& key,
                           void (OrderBar::*signal)()) const
{
    QPushButton* button = kit::makeButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(QString("%1 (%2)").arg(help, key.toString(QKeySequence::NativeText)));
    connect(button, &QPushButton::clicked, this, signal);
    return button;
}

void OrderBar::present(const Controls& state)
{
    next_->setEnabled(state.commanding && state.unitsWaiting);
    marchOn_->setEnabled(state.commanding && state.canMarchOn);
    undo_->setEnabled(state.commanding && state.canUndo);
    threats_->setChecked(state.threatsShown);
    endTurn_->setText(!state.commanding ? tr("Skip") : state.warned ? tr("End turn anyway") : tr("End turn"));
    endTurn_->setDefault(state.commanding);
}

} // namespace gridfire::ui::war_view
