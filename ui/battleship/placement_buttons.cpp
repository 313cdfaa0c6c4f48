#include "ui/battleship/placement_buttons.h"

#include "ui/kit/widgets/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace gridfire::ui::battleship_view {

PlacementButtons::PlacementButtons()
    : random(kit::makeButton(tr("Random"), Qt::CTRL | Qt::Key_R)),
      randomRest(kit::makeButton(tr("Random for the rest"))), clever(kit::makeLink(tr("Place cleverly"))),
      lastLayout(kit::makeLink(tr("Last game's layout"))), start(kit::makeMainButton(tr("Start battle"))),
      turn(kit::makeButton(tr("Turn ship"))), undo(kit::makeLink(tr("Undo"))),
      clear(kit::makeLink(tr("Clear")))
{
    clever->setToolTip(tr("As the admiral hides its own fleet"));
    turn->setToolTip("R");
    undo->setToolTip(QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText));
    start->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    for (QWidget* button : tabOrder())
        button->setFocusPolicy(Qt::TabFocus); // After a click, R and Esc must still reach the board.
}

QLayout* PlacementButtons::toolRow() const
{
    auto* row = new QHBoxLayout;
    row->addStretch();
    for (QPushButton* button : {turn, undo, clear})
        row->addWidget(button);
    row->addStretch();
    return row;
}

QLayout* PlacementButtons::stepColumn() const
{
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    for (QPushButton* button : {randomRest, random, clever, lastLayout})
        column->addWidget(button);
    column->addSpacing(10);
    column->addWidget(start);
    return column;
}

std::vector<QWidget*> PlacementButtons::tabOrder() const
{
    return {randomRest, random, clever, lastLayout, start, turn, undo, clear};
}

void PlacementButtons::showProgress(int placed, int waiting) const
{
    randomRest->setVisible(placed > 0 && waiting > 0);
    clear->setEnabled(placed > 0);
    start->setEnabled(waiting == 0);
    const QPushButton* next = waiting == 0 ? start : placed > 0 ? randomRest : random;
    for (QPushButton* button : {random, randomRest, start})
        button->setDefault(button == next);
}

} // namespace gridfire::ui::battleship_view
