#pragma once

#include "puzzle/rules/puzzle.h"

#include <QMenu>

namespace gridfire::ui::shell {
class MainWindow;
} // namespace gridfire::ui::shell

namespace gridfire::ui::puzzle_view {

/// In the Game menu, and beside a puzzle.
class PuzzleMenu : public QMenu {
    Q_OBJECT

public:
    PuzzleMenu(shell::MainWindow& window, QWidget* parent);

    /// Says so in the status line of `page`.
    static void copyCode(QWidget& page, const puzzle::Puzzle& puzzle);
};

} // namespace gridfire::ui::puzzle_view
