#pragma once

#include "cli/game_commands.h"

namespace gridfire::cli {

/// `gridfire-cli show`. Throws Failure.
void runShow(const QStringList& arguments, const Console& console, Games games);

} // namespace gridfire::cli
