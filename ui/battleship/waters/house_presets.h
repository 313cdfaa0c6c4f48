#pragma once

#include "battleship/rules/rules.h"
#include "common/names.h"

#include <QString>

#include <optional>

namespace gridfire::ui::battleship_view {

/// House rules that come ready made. To the core and in a record they are house rules like any other.
enum class HousePreset { Quick, German, Armada };
inline constexpr Names<HousePreset, 3> kHousePresetNames{{"quick", "german", "armada"}};

battleship::Rules houseRules(HousePreset preset);
/// The preset with this board, fleet and contact rule. The turn rule does not count.
std::optional<HousePreset> housePresetOf(const battleship::Rules& rules);

/// "Russian rules", "Quick 7×7" or "House rules".
QString rulesName(const battleship::Rules& rules);

} // namespace gridfire::ui::battleship_view
