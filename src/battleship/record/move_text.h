#pragma once

#include "battleship/rules/battle.h"

#include <string>
#include <string_view>

// Battleship in English words, for records and the command line.
namespace gridfire::storage {

inline constexpr Names<battleship::Answer, 3> kAnswerNames{{"miss", "hit", "sunk"}};

/// Also takes "dead" for sunk.
std::optional<battleship::Answer> parseAnswer(std::string_view text);

/// "first B7 hit", "first B7 hit, C2 miss" for a salvo, "second surrender".
std::string moveText(const battleship::Event& event);

std::string_view explain(battleship::Refusal refusal);
std::string_view explain(battleship::PlacementFault fault);
std::string explain(battleship::RulesFault fault);

} // namespace gridfire::storage
