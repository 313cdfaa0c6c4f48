#pragma once

#include "ui/puzzle/starting.h"

class QPagedPaintDevice;

namespace gridfire::ui::puzzle_view {

struct Printed {
    QString caption;
    puzzle::Puzzle puzzle;
    puzzle::Solution solution;
};

/// In black on white, with the solutions on a last page. False if the device refused.
bool printSheet(QPagedPaintDevice& device, const std::vector<Printed>& puzzles);

/// `onShow` is the puzzle on screen, which can be printed in place of new ones.
void showPrintDialog(shell::MainWindow& window, const std::optional<storage::Record>& onShow);

} // namespace gridfire::ui::puzzle_view
