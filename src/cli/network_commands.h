#pragma once

#include "cli/game_commands.h"

namespace gridfire::cli {

void runHost(const QStringList& arguments, const Console& console, Games games);
void runJoin(const QStringList& arguments, const Console& console, Games games);
void runReply(const QStringList& arguments, const Console& console, Games games);

} // namespace gridfire::cli
