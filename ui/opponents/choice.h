#pragma once

#include "storage/statistics/summary.h"
#include "ui/kit/settings/preferences.h"
#include "ui/opponents/where.h"

#include <optional>

namespace gridfire::ui::opponents {

/// Whether a computer that can learn may study the player's finished games.
inline constexpr kit::SwitchSetting kLearningSetting{"battleship/learning", true};

/// The level `steps` above this one, or below if they are negative. Nothing past either end, or for people.
std::optional<storage::Opponent> levelFrom(storage::GameKind kind, const storage::Opponent& opponent,
                                           int steps);

/// A level, or the two people who stand for "A friend". Until one is chosen it is `usual`, or else the
/// module's default level.
storage::Opponent rememberedOpponent(const kit::Preferences& preferences, storage::GameKind kind,
                                     std::optional<storage::Level> usual = {});
void rememberOpponent(kit::Preferences& preferences, storage::GameKind kind,
                      const storage::Opponent& opponent);
Where rememberedWhere(const kit::Preferences& preferences, storage::GameKind kind);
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
