#pragma once

#include "cli/options.h"
#include "war/ai/player.h"
#include "war/maps/map_file.h"
#include "war/rules/variant.h"

namespace gridfire::cli {

/// Reads --rules, --size and --no-extras.
war::Variant variantFrom(const Options& options);

/// Reads --map, as --rules and --no-extras change it.
std::optional<storage::MapFile> variedMapFrom(const Options& options);

/// `arena war` with --mission or --scenario: --first takes the person's seat in every game.
void runScenarioArena(const Options& options, const Console& console);

storage::Record recordOfMatch(storage::WarBody start, const war::Game& game, PerSeat<war::Player> players,
                              Seed seed);

} // namespace gridfire::cli
