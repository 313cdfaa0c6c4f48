#pragma once

#include "cli/game_commands.h"

namespace gridfire::cli {

GameCommands warCommands();

// Its parts.
void runWarArena(const QStringList& arguments, const Console& console);
Position warPosition(const storage::Record& record);

} // namespace gridfire::cli
