#pragma once

#include "battleship/play/new_game.h"
#include "ui/kit/settings/preferences.h"

namespace gridfire::ui::battleship_view {

/// House rules that come ready made. To the core and in a record they are house rules like any other.
enum class HousePreset { Quick, German, Armada };
inline constexpr Names<HousePreset, 3> kHousePresetNames{{"quick", "german", "armada"}};

battleship::Rules houseRules(HousePreset preset);
/// The preset with this board, fleet and contact rule. The turn rule does not count.
std::optional<HousePreset> housePresetOf(const battleship::Rules& rules);

/// "Russian rules", "Quick 7×7" or "House rules".
QString rulesName(const battleship::Rules& rules);

/// What the new-game dialog was last accepted with. Always playable, whatever the settings file holds.
control::BattleshipOptions rememberedBattleshipOptions(const kit::Preferences& preferences);
battleship::Rules rememberedHouseRules(const kit::Preferences& preferences);
void remember(kit::Preferences& preferences, const battleship::Rules& rules, control::Starter starter);

/// The fleet that the last battle under these rules began with.
std::optional<battleship::Fleet> lastLayout(const kit::Preferences& preferences,
                                            const battleship::Rules& rules);
void rememberLayout(kit::Preferences& preferences, const battleship::Rules& rules,
                    const battleship::Fleet& fleet);

/// "4 3 3" or "3,4,3" as lengths, longest first. A word that is no number gives a length of 0.
std::vector<int> parseShipLengths(const QString& text);
QString shipLengthsText(const std::vector<int>& lengths);

} // namespace gridfire::ui::battleship_view
