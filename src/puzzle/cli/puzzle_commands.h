#pragma once

#include "cli/game_commands.h"

namespace gridfire::cli {

GameCommands puzzleCommands();

} // namespace gridfire::cli
