#pragma once

#include "cli/console.h"

#include <QStringList>

namespace gridfire::cli {

/// The whole of gridfire-cli. `arguments` leaves out the program's name.
ExitStatus run(const QStringList& arguments, const Console& console);

} // namespace gridfire::cli
