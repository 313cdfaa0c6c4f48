#pragma once

#include "storage/record/record.h"

#include <variant>

namespace gridfire::storage {

// Both are in the order of GameKind.
using Ruleset = std::variant<battleship::Rules, war::Extras>;
using Opponent = std::variant<battleship::Level, war::Level>;

enum class Verdict { Won, Lost, Unfinished };

/// A game from the person's side: all that the history view, the statistics and the admiral need of it.
struct GameSummary {
    QString path;
    Header header;
    Ruleset rules;
    Opponent opponent;
    Verdict verdict = Verdict::Unfinished;
    bool surrendered = false; ///< By either side.
    int moves = 0;            ///< Of both sides.
    int length = 0;           ///< The person's shots, or the rounds of a war.

    // Empty for a war, and before the battle has begun.
    battleship::Fleet fleet;
    std::vector<Cell> shots;

    GameKind kind() const { return static_cast<GameKind>(rules.index()); }

    friend bool operator==(const GameSummary&, const GameSummary&) = default;
};

/// Nothing unless the game is between a person and the computer. The path is left empty.
std::optional<GameSummary> summarise(const Record& record);

} // namespace gridfire::storage
