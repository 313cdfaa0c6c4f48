#pragma once

#include "cli/console.h"

#include <QStringList>

namespace gridfire::cli {

/// `gridfire-cli arena war`. Throws Failure.
void runWarArena(const QStringList& arguments, const Console& console);

} // namespace gridfire::cli
