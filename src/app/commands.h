#pragma once

#include "battleship/cli/battleship_commands.h"
#include "puzzle/cli/puzzle_commands.h"
#include "war/cli/war_commands.h"

namespace gridfire::cli {

/// The games of gridfire-cli.
inline std::vector<GameCommands> allGameCommands()
{
    return {battleshipCommands(), warCommands(), puzzleCommands()};
}

} // namespace gridfire::cli
