#pragma once

#include "cli/console.h"

#include <QStringList>

namespace gridfire::cli {

void runHost(const QStringList& arguments, const Console& console);
void runJoin(const QStringList& arguments, const Console& console);

} // namespace gridfire::cli
