#include "ui/opponents/choice.h"

#include "record/text.h"
#include "ui/shell/game_module.h"

namespace gridfire::ui::opponents {
namespace {

using kit::ChoiceRow;
using storage::GameKind;

constexpr PerSeat<kit::TextSetting> kNameSettings{{"people/first"}, {"people/second"}};

/// "war/level".
std::string settingOf(GameKind kind, std::string_view name)
{
    return std::string(kind->name()).append("/").append(name);
}

Where rememberedWhere(const kit::Preferences& preferences, GameKind kind)
{
    return preferences.get(kit::ChoiceSetting{settingOf(kind, "where").c_str(), Where::Here, kWhereNames});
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

bool friendWasChosen(const kit::Preferences& preferences, GameKind kind)
{
    return preferences.get(kit::SwitchSetting{settingOf(kind, "two-people").c_str(), false});
}

storage::Opponent rememberedOpponent(const kit::Preferences& preferences, GameKind kind,
                                     std::optional<storage::Level> usual)
{
    if (friendWasChosen(preferences, kind) && rememberedWhere(preferences, kind) == Where::Here)
        return rememberedNames(preferences);
    const QString level = preferences.get(kit::TextSetting{settingOf(kind, "level").c_str()});
    return parseLevel(kind->levels(), level.toStdString())
        .value_or(usual.value_or(shell::moduleOf(kind).defaultLevel));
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

PerSeat<QString> typedNames(const kit::Preferences& preferences)
{
    const PerSeat<QString> typed{tidyName(preferences.get(kNameSettings.first)),
                                 tidyName(preferences.get(kNameSettings.second))};
    const auto [first, second] = namesFrom(typed);
    return storage::sameName(first, second) ? PerSeat<QString>{} : typed;
}

PerSeat<QString> rememberedNames(const kit::Preferences& preferences)
{
    return namesFrom(typedNames(preferences));
}

void rememberNames(kit::Preferences& preferences, const PerSeat<QString>& typed)
{
    for (const Seat seat : kSeats)
        preferences.set(kNameSettings[seat], tidyName(typed[seat]));
}

ChoiceRow* makeWhereRow(const kit::Preferences& preferences, GameKind kind)
{
    auto* row = new ChoiceRow(OpponentWords::tr("Where your friend is"));
    row->add(OpponentWords::tr("This computer"),
             OpponentWords::tr("Two people take turns at this computer."));
    row->add(OpponentWords::tr("This network"),
             OpponentWords::tr("At another computer on the same Wi-Fi, cable or VPN."));
    row->add(OpponentWords::tr("Anywhere"),
             OpponentWords::tr(
                 "Over the internet, together or days apart. Salvo and Frontline take the fewest turns."));
    row->choose(static_cast<int>(rememberedWhere(preferences, kind)));
    return row;
}

void rememberWhere(kit::Preferences& preferences, GameKind kind, Where where)
{
    preferences.set(kit::ChoiceSetting{settingOf(kind, "where").c_str(), Where::Here, kWhereNames}, where);
}

} // namespace gridfire::ui::opponents
