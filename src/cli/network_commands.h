#pragma once

#include "cli/game_commands.h"

namespace gridfire::cli {

/// Each --relay, in one spelling. Throws a BadUsage failure.
QStringList relaysFrom(const Options& options);

void runHost(const QStringList& arguments, const Console& console, Games games);
void runJoin(const QStringList& arguments, const Console& console, Games games);
void runReply(const QStringList& arguments, const Console& console, Games games);

} // namespace gridfire::cli
