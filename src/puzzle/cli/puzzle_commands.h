#pragma once

#include "cli/game_commands.h"

namespace gridfire::cli {

GameCommands puzzleCommands();

// Its parts.
void runPuzzleSolve(const QStringList& arguments, const Console& console);

} // namespace gridfire::cli
