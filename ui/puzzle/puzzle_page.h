#pragma once

#include "ui/puzzle/board/puzzle_scene.h"
#include "ui/shell/replay/replay_page.h"

namespace gridfire::ui::puzzle_view {

kit::Page* makePuzzlePage(puzzle::Match& match, kit::Preferences& preferences);

/// The card with Hint and Check.
QWidget* makeCoach(puzzle::Match& match, PuzzleScene& scene);

replay::ReplayPage* makePuzzleReplay(const storage::Record& record, const kit::Preferences& preferences);

} // namespace gridfire::ui::puzzle_view
