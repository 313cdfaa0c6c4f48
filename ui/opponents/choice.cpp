#include "ui/opponents/choice.h"

#include "record/text.h"
#include "ui/opponents/people.h"
#include "ui/shell/game_module.h"

#include <algorithm>

namespace gridfire::ui::opponents {
namespace {

using storage::GameKind;

/// "war/level".
std::string settingOf(GameKind kind, std::string_view name)
{
    return std::string(kind->name()).append("/").append(name);
}

} // namespace

std::optional<storage::Opponent> levelFrom(GameKind kind, const storage::Opponent& opponent, int steps)
{
    const std::vector<storage::Opponent> levels = storage::levelsOf(kind);
    const auto found = std::ranges::find(levels, opponent);
    const auto place = found - levels.begin() + steps;
    if (found == levels.end() || place < 0 || place >= std::ssize(levels))
        return std::nullopt;
    return *(found + steps);
}

storage::Opponent rememberedOpponent(const kit::Preferences& preferences, GameKind kind,
                                     std::optional<storage::Level> usual)
{
    if (preferences.get(kit::SwitchSetting{settingOf(kind, "two-people").c_str(), false}))
        return rememberedNames(preferences);
    const QString level = preferences.get(kit::TextSetting{settingOf(kind, "level").c_str()});
    return parseLevel(kind->levels(), level.toStdString())
        .value_or(usual.value_or(shell::moduleOf(kind).defaultLevel()));
}

void rememberOpponent(kit::Preferences& preferences, GameKind kind, const storage::Opponent& opponent)
{
    preferences.set(kit::SwitchSetting{settingOf(kind, "two-people").c_str(), false},
                    !std::holds_alternative<storage::Level>(opponent));
    // The defaults stay blank in the settings, to follow the language.
    if (const auto* pair = std::get_if<storage::Pair>(&opponent);
        pair != nullptr && *pair != rememberedNames(preferences))
        rememberNames(preferences, *pair);
    if (const auto* level = std::get_if<storage::Level>(&opponent))
        preferences.set(kit::TextSetting{settingOf(kind, "level").c_str()}, storage::toQString(level->name));
}

Where rememberedWhere(const kit::Preferences& preferences, GameKind kind)
{
    return preferences.get(kit::ChoiceSetting{settingOf(kind, "where").c_str(), Where::Here, kWhereNames});
}

void rememberWhere(kit::Preferences& preferences, GameKind kind, Where where)
{
    preferences.set(kit::ChoiceSetting{settingOf(kind, "where").c_str(), Where::Here, kWhereNames}, where);
}

} // namespace gridfire::ui::opponents
