#pragma once

#include "battleship/record/body.h"
#include "control/new_game.h"

namespace gridfire::control {

struct BattleshipOptions {
    battleship::Rules rules = battleship::russianRules();
    battleship::Level level = battleship::Level::Captain;
    Starter starter = Starter::Toss;
    std::optional<Seed> seed;               ///< Nothing for fresh randomness, apart for each secret.
    std::optional<PerSeat<QString>> people; ///< The names of two people, who play in place of `level`.
};

/// A game with every ship still in the dock. The fleet must fit.
storage::Record newRecord(const BattleshipOptions& options);

/// The same rules and players. Between two people the other one starts; else `starter` says who does.
BattleshipOptions battleshipRematch(const storage::Record& record, Starter starter);

} // namespace gridfire::control
