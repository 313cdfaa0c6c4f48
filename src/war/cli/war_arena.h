#pragma once

#include "cli/console.h"
#include "cli/options.h"
#include "record/record.h"
#include "war/ai/player.h"
#include "war/rules/variant.h"

#include <QStringList>

namespace gridfire::cli {

/// `gridfire-cli arena war`. Throws Failure.
void runWarArena(const QStringList& arguments, const Console& console);

/// Reads --rules, --size and --no-extras.
war::Variant variantFrom(const Options& options);

storage::Record recordOfMatch(const war::Game& game, PerSeat<war::Player> players, Seed seed);

} // namespace gridfire::cli
