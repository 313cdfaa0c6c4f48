#pragma once

#include "cli/options.h"

namespace gridfire::cli {

/// `arena war` with --mission or --scenario: --first takes the person's seat in every game.
void runScenarioArena(const Options& options, const Console& console);

} // namespace gridfire::cli
