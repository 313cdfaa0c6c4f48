#pragma once

#include "cli/console.h"

#include <QStringList>

namespace gridfire::cli {

/// `gridfire-cli arena battleship`. Throws Failure.
void runBattleshipArena(const QStringList& arguments, const Console& console);

} // namespace gridfire::cli
