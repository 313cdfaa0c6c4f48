#pragma once

#include "puzzle/record/summary.h"
#include "ui/kit/settings/preferences.h"

// The ways into a puzzle.

namespace gridfire::ui::shell {
class MainWindow;
} // namespace gridfire::ui::shell

namespace gridfire::ui::puzzle_view {

puzzle::Grade gradeFrom(const storage::Opponent& choice);
puzzle::Kind rememberedKind(const kit::Preferences& preferences);
/// It takes a few milliseconds.
storage::Record freshRecord(puzzle::Kind kind, Seed seed);

/// Goes on with that day's puzzle if it was begun.
void playDaily(shell::MainWindow& window, QDate day);
/// Plays a puzzle from elsewhere once it is known to have one solution, and otherwise opens it to be mended.
/// Of several, it asks which.
void playOneOf(shell::MainWindow& window, const std::vector<puzzle::Puzzle>& puzzles);

} // namespace gridfire::ui::puzzle_view
