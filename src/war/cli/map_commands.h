#pragma once

#include "cli/options.h"
#include "war/maps/map_file.h"

namespace gridfire::cli {

/// By its name, its path or its code. Throws Failure.
storage::MapFile mapGiven(const QString& given, storage::Check check = storage::Check::Playable);
/// Reads --map, as --rules and --no-extras change it. One that `travels` is for a friend.
std::optional<storage::MapFile> mapFrom(const Options& options, bool travels = false);

void runMaps(const QStringList& arguments, const Console& console);

} // namespace gridfire::cli
