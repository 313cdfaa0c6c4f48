#pragma once

#include "ui/shell/game_module.h"

namespace gridfire::ui::result {

/// Adds to the page of the window's game what only the history knows: the record against the opponent, and
/// the result card once the game is over.
void followToTheEnd(shell::MainWindow& window, kit::Page& page);

} // namespace gridfire::ui::result
