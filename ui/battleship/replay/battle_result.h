#pragma once

#include "ui/shell/result/game_result.h"

namespace gridfire::ui::battleship_view {

/// How many shots the win took, and how well each person shot.
void describeBattle(const storage::Record& finished, result::GameResult& result);

} // namespace gridfire::ui::battleship_view
