#pragma once

#include "cli/game_commands.h"

namespace gridfire::cli {

GameCommands battleshipCommands();

// Its parts.
void runBattleshipArena(const QStringList& arguments, const Console& console);
void runReview(const QStringList& arguments, const Console& console);
Position battleshipPosition(const storage::Record& record);

} // namespace gridfire::cli
