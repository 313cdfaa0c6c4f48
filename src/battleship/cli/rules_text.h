#pragma once

#include "battleship/rules/rules.h"
#include "common/result.h"

#include <string>
#include <string_view>

namespace gridfire::cli {

/// Reads "russian", "classic" or "12 8 apart 4,3,3". Refuses, with the reason, a fleet that cannot be laid
/// out.
Result<battleship::Rules, std::string> parseRules(std::string_view text);

/// The same form. It leaves out the turn rule.
std::string rulesText(const battleship::Rules& rules);

} // namespace gridfire::cli
