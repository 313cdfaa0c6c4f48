#pragma once

#include "ui/puzzle/board/puzzle_scene.h"
#include "ui/shell/game_module.h"

namespace gridfire::ui::puzzle_view {

const shell::GameModule& puzzleModule();
kit::Page* makePuzzlePage(control::SeatView& view, kit::Preferences& preferences, control::Caches& caches);
replay::ReplayPage* makePuzzleReplay(const storage::Record& record, kit::Preferences& preferences,
                                     control::GameController& controller);
/// The card with Hint and Check.
QWidget* makeCoach(puzzle::Match& match, PuzzleScene& scene);

} // namespace gridfire::ui::puzzle_view
