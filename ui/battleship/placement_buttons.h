#pragma once

#include <QCoreApplication>

#include <vector>

class QLayout;
class QPushButton;
class QWidget;

namespace gridfire::ui::battleship_view {

/// The buttons of the placing page. Just one is in the accent colour at a time: the next step. None takes
/// another's place, so that pressing Random again and again never starts the battle.
class PlacementButtons {
    Q_DECLARE_TR_FUNCTIONS(PlacementButtons)

public:
    PlacementButtons();

    // Each button goes into one of these two, which must be added to the page.

    /// Turn, Undo and Clear, for under the board.
    QLayout* toolRow() const;
    /// The ways to lay out a whole fleet, then Start battle.
    QLayout* stepColumn() const;
    std::vector<QWidget*> tabOrder() const;

    void showProgress(int placed, int waiting) const;

    QPushButton* random;
    QPushButton* randomRest;
    QPushButton* clever;
    QPushButton* lastLayout;
    QPushButton* start;
    QPushButton* turn;
    QPushButton* undo;
    QPushButton* clear;
};

} // namespace gridfire::ui::battleship_view
