#include "ui/battleship/waters/house_presets.h"

#include "ui/battleship/waters/battleship_words.h"

#include <QCoreApplication>

namespace gridfire::ui::battleship_view {

battleship::Rules houseRules(HousePreset preset)
{
    switch (preset) {
    case HousePreset::Quick: return {{7, 7}, {4, 3, 2, 2}};
    case HousePreset::German: return {{10, 10}, {5, 4, 4, 3, 3, 3, 2, 2, 2, 2}};
    case HousePreset::Armada: break;
    }
    return {{14, 14}, {7, 6, 5, 4, 4, 3, 3, 3, 2, 2}};
}

std::optional<HousePreset> housePresetOf(const battleship::Rules& rules)
{
    for (const HousePreset preset : kHousePresetNames.values()) {
        battleship::Rules ready = houseRules(preset);
        ready.turn = rules.turn;
        if (ready == rules)
            return preset;
    }
    return std::nullopt;
}

QString rulesName(const battleship::Rules& rules)
{
    const auto preset = housePresetOf(rules);
    if (preset == HousePreset::Quick)
        return QCoreApplication::translate("HousePresets", "Quick 7×7");
    if (preset == HousePreset::German)
        return QCoreApplication::translate("HousePresets", "German fleet");
    if (preset == HousePreset::Armada)
        return QCoreApplication::translate("HousePresets", "Armada 14×14");
    return BattleshipWords::name(battleship::presetOf(rules));
}

} // namespace gridfire::ui::battleship_view
