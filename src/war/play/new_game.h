#pragma once

#include "control/new_game.h"
#include "war/maps/map_file.h"
#include "war/rules/variant.h"

namespace gridfire::control {

struct WarOptions {
    war::Level level = war::Level::Recruit;
    Starter starter = Starter::You;
    war::Variant variant;
    std::optional<Seed> seed;               ///< Nothing for fresh randomness, apart for each secret.
    std::optional<PerSeat<QString>> people; ///< The names of two people, who play in place of `level`.
    /// Without `seed`, this gives the map alone. Nothing for a fresh one, short enough to pass on by word of
    /// mouth.
    std::optional<Seed> mapSeed;
    std::optional<storage::MapFile> map; ///< It takes the place of `variant`. "You" play its own seat.
};

/// With that map's first turn, and its opponent if it names one.
WarOptions onMap(WarOptions options, const storage::MapFile& map);

storage::Record newRecord(const WarOptions& options);
/// A fresh game of the scenario that `played` is, or began as.
storage::Record newScenarioRecord(const storage::Record& played, std::optional<Seed> seed = std::nullopt);

/// The same map, players and rules. Between two people the other one starts; else the same side does.
WarOptions warRematch(const storage::Record& record);

} // namespace gridfire::control
