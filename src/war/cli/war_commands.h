#pragma once

#include "cli/game_commands.h"
#include "war/maps/map_file.h"
#include "war/rules/variant.h"

namespace gridfire::cli {

/// By its name, its path or its code. Throws Failure.
storage::MapFile mapGiven(const QString& given, storage::Check check = storage::Check::Playable);
/// Reads --map, as --rules changes it.
std::optional<storage::MapFile> mapFrom(const Options& options);
/// The same, as --no-extras changes it too.
std::optional<storage::MapFile> variedMapFrom(const Options& options);
/// Reads --rules, --size and --no-extras.
war::Variant variantFrom(const Options& options);
/// Throws Failure unless it is small enough to offer to a friend.
void requireSharable(const std::optional<storage::MapFile>& map);

GameCommands warCommands();

// Its parts.
void runWarArena(const QStringList& arguments, const Console& console);
Position warPosition(const storage::Record& record);

} // namespace gridfire::cli
