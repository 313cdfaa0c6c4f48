#pragma once

#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/choice_row.h"
#include "ui/opponents/profile.h"

namespace gridfire::ui::opponents {

/// Whether a computer that can learn may study the player's finished games.
inline constexpr kit::SwitchSetting kLearningSetting{"battleship/learning", true};

/// The level `steps` above this one, or below if they are negative. Nothing past either end, or for people.
std::optional<storage::Opponent> levelFrom(storage::GameKind kind, const storage::Opponent& opponent,
                                           int steps);

/// Whether "A friend" was chosen last, wherever that friend is.
bool friendWasChosen(const kit::Preferences& preferences, storage::GameKind kind);
/// Whom to play at this computer: two people if they were chosen last, or else the last level. Until one is
/// chosen that is `usual`, or else the module's default level.
storage::Opponent rememberedOpponent(const kit::Preferences& preferences, storage::GameKind kind,
                                     std::optional<storage::Level> usual = {});
void rememberOpponent(kit::Preferences& preferences, storage::GameKind kind,
                      const storage::Opponent& opponent);

/// What was last typed for two people at this computer. Either may be blank.
PerSeat<QString> typedNames(const kit::Preferences& preferences);
/// Never blank and never the same, whatever the settings file holds.
PerSeat<QString> rememberedNames(const kit::Preferences& preferences);
void rememberNames(kit::Preferences& preferences, const PerSeat<QString>& typed);

/// Where the friend is whom one plays.
enum class Where { Here, Network, Anywhere };
inline constexpr Names<Where, 3> kWhereNames{{"here", "network", "anywhere"}};

/// Its choices are in the order of Where, and the remembered one is chosen.
kit::ChoiceRow* makeWhereRow(const kit::Preferences& preferences, storage::GameKind kind);
void rememberWhere(kit::Preferences& preferences, storage::GameKind kind, Where where);

/// Puts `opponent` into a game's options.
template <class Options>
Options against(Options options, const storage::Opponent& opponent)
{
    options.people.reset();
    if (const auto* pair = std::get_if<storage::Pair>(&opponent))
        options.people = *pair;
    else if (const auto* level = std::get_if<storage::Level>(&opponent))
        options.level = level->as<decltype(options.level)>().value_or(options.level);
    return options;
}

} // namespace gridfire::ui::opponents
