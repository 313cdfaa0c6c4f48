#pragma once

#include "cli/game_commands.h"

namespace gridfire::cli {

/// The whole of gridfire-cli. `arguments` leaves out the program's name.
ExitStatus run(const QStringList& arguments, const Console& console, Games games);

} // namespace gridfire::cli
