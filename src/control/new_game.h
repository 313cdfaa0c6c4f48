#pragma once

#include "control/starter.h"
#include "record/record.h"
#include "war/rules/variant.h"

namespace gridfire::control {

struct BattleshipOptions {
    battleship::Rules rules = battleship::russianRules();
    battleship::Level level = battleship::Level::Captain;
    Starter starter = Starter::Toss;
    std::optional<Seed> seed;               ///< Nothing for fresh randomness, apart for each secret.
    std::optional<PerSeat<QString>> people; ///< The names of two people, who play in place of `level`.
};

struct WarOptions {
    war::Level level = war::Level::Recruit;
    Starter starter = Starter::You;
    war::Variant variant;
    std::optional<Seed> seed;               ///< Nothing for fresh randomness, apart for each secret.
    std::optional<PerSeat<QString>> people; ///< The names of two people, who play in place of `level`.
    /// Without `seed`, this gives the map alone. Nothing for a fresh one, short enough to pass on by word of
    /// mouth.
    std::optional<Seed> mapSeed;
};

/// A game with every ship still in the dock. The fleet must fit.
storage::Record newRecord(const BattleshipOptions& options);
storage::Record newRecord(const WarOptions& options);

/// A fresh game of the scenario that `played` is, or began as.
storage::Record newScenarioRecord(const storage::Record& played, std::optional<Seed> seed = std::nullopt);

/// The same rules and players. Between two people the other one starts; else `starter` says who does.
BattleshipOptions battleshipRematch(const storage::Record& record, Starter starter);
/// The same map, players and rules. Between two people the other one starts; else the same side does.
WarOptions warRematch(const storage::Record& record);

} // namespace gridfire::control
