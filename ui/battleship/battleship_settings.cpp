#include "ui/battleship/battleship_settings.h"

#include "battleship/ai/placement.h"
#include "record/text.h"
#include "ui/battleship/waters/battleship_words.h"
#include "ui/opponents/choice.h"

namespace gridfire::ui::battleship_view {
namespace {

using battleship::Preset;

constexpr kit::ChoiceSetting kPresetSetting{"battleship/rules", Preset::Russian, battleship::kPresetNames};
/// Which ready-made house rules were played. Anything else means the player's own, which are kept apart.
constexpr kit::TextSetting kHousePresetSetting{"battleship/house-preset"};
constexpr kit::ChoiceSetting kFirstSetting{"battleship/first", control::Starter::Toss,
                                           control::kStarterNames};
constexpr kit::NumberSetting kWidthSetting{"battleship/house-width", 12, battleship::kMinBoardSide,
                                           battleship::kMaxBoardSide};
constexpr kit::NumberSetting kHeightSetting{"battleship/house-height", 12, battleship::kMinBoardSide,
                                            battleship::kMaxBoardSide};
constexpr kit::TextSetting kShipsSetting{"battleship/house-ships"};
constexpr kit::ChoiceSetting kContactSetting{"battleship/house-contact", battleship::Contact::Apart,
                                             battleship::kContactNames};

constexpr auto turnSetting(battleship::TurnRule fallback)
{
    return kit::ChoiceSetting{"battleship/turn", fallback, battleship::kTurnRuleNames};
}

kit::TextSetting layoutSetting(const battleship::Rules& rules)
{
    switch (battleship::presetOf(rules)) {
    case Preset::Russian: return {"battleship/layout-russian"};
    case Preset::Classic: return {"battleship/layout-classic"};
    case Preset::House: break;
    }
    return {"battleship/layout-house"};
}

} // namespace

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
    return BattleshipWords::term(battleship::presetOf(rules)).name;
}

battleship::Rules rememberedHouseRules(const kit::Preferences& preferences)
{
    battleship::Rules rules{{preferences.get(kWidthSetting), preferences.get(kHeightSetting)},
                            parseShipLengths(preferences.get(kShipsSetting)),
                            preferences.get(kContactSetting)};
    if (!battleship::checkRules(rules) && battleship::checkFit(rules) == battleship::Fit::Fits)
        return rules;
    return {{kWidthSetting.fallback, kHeightSetting.fallback},
            {5, 4, 4, 3, 3, 2, 2, 1},
            kContactSetting.fallback};
}

control::BattleshipOptions rememberedBattleshipOptions(const kit::Preferences& preferences)
{
    const auto named = battleship::presetRules(preferences.get(kPresetSetting));
    const auto ready = kHousePresetNames.parse(preferences.get(kHousePresetSetting).toStdString());
    battleship::Rules rules = named ? *named : ready ? houseRules(*ready) : rememberedHouseRules(preferences);
    rules.turn = preferences.get(turnSetting(rules.turn));
    return opponents::against(
        control::BattleshipOptions{.rules = rules, .starter = preferences.get(kFirstSetting)},
        opponents::rememberedOpponent(preferences, storage::kBattleship, control::BattleshipOptions().level));
}

void remember(kit::Preferences& preferences, const battleship::Rules& rules, control::Starter starter)
{
    const auto ready = housePresetOf(rules);
    preferences.set(kPresetSetting, battleship::presetOf(rules));
    preferences.set(turnSetting(rules.turn), rules.turn);
    preferences.set(kFirstSetting, starter);
    preferences.set(kHousePresetSetting, ready ? storage::toQString(kHousePresetNames[*ready]) : QString());
    if (battleship::presetOf(rules) == Preset::House && !ready) {
        preferences.set(kWidthSetting, rules.board.width);
        preferences.set(kHeightSetting, rules.board.height);
        preferences.set(kShipsSetting, shipLengthsText(rules.fleet));
        preferences.set(kContactSetting, rules.contact);
    }
}

std::optional<battleship::Fleet> lastLayout(const kit::Preferences& preferences,
                                            const battleship::Rules& rules)
{
    const auto fleet = battleship::parseFleet(preferences.get(layoutSetting(rules)).toStdString());
    return fleet && !battleship::checkFleet(rules, *fleet) ? fleet : std::nullopt;
}

void rememberLayout(kit::Preferences& preferences, const battleship::Rules& rules,
                    const battleship::Fleet& fleet)
{
    preferences.set(layoutSetting(rules), QString::fromStdString(battleship::toText(fleet)));
}

std::vector<int> parseShipLengths(const QString& text)
{
    const std::string plain = text.simplified().toStdString();
    std::vector<int> lengths;
    for (const std::string_view word : splitWords(plain, " ,;.+"))
        lengths.push_back(parseInteger<int>(word).value_or(0));
    std::ranges::sort(lengths, std::greater{});
    return lengths;
}

QString shipLengthsText(const std::vector<int>& lengths)
{
    QStringList words;
    for (const int length : lengths)
        words.append(QString::number(length));
    return words.join(' ');
}

} // namespace gridfire::ui::battleship_view
