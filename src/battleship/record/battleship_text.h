#pragma once

#include "battleship/rules/battle.h"

// Battleship in English words, for records and the command line.
namespace gridfire::storage {

inline constexpr Names<battleship::Answer, 3> kAnswerNames{{"miss", "hit", "sunk"}};

/// Also takes "dead" for sunk.
std::optional<battleship::Answer> parseAnswer(std::string_view text);

/// "miss", "sunk B5v3"
std::string answerText(const battleship::Shot& shot);
/// "B7 miss", "B7 sunk B5v3"
std::string shotText(const battleship::Shot& shot);
std::string volleyText(const battleship::Volley& volley, std::string_view separator);

std::string_view explain(battleship::Refusal refusal);
std::string_view explain(battleship::PlacementFault fault);
std::string explain(battleship::RulesFault fault);

/// Reads "russian", "classic" or "12 8 apart 4,3,3". Refuses, with the reason, a fleet that cannot be laid
/// out.
Result<battleship::Rules, std::string> parseRules(std::string_view text);

/// The same form. It leaves out the turn rule.
std::string rulesText(const battleship::Rules& rules);

} // namespace gridfire::storage
