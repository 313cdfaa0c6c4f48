#pragma once

#include "cli/console.h"

#include <QStringList>

namespace gridfire::cli {

/// `gridfire-cli show`. Throws Failure.
void runShow(const QStringList& arguments, const Console& console);

} // namespace gridfire::cli
