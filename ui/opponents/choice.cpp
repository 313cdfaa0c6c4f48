#include "ui/opponents/choice.h"

#include "ui/opponents/people.h"

#include <algorithm>

namespace gridfire::ui::opponents {
namespace {

using storage::GameKind;

constexpr kit::ChoiceSetting kBattleshipLevelSetting{"battleship/level", battleship::Level::Captain,
                                                     battleship::kLevelNames};
constexpr kit::ChoiceSetting kWarLevelSetting{"war/level", war::Level::Recruit, war::kLevelNames};

constexpr kit::SwitchSetting twoPeopleSetting(GameKind kind)
{
    return {kind == GameKind::War ? "war/two-people" : "battleship/two-people", false};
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

storage::Opponent rememberedOpponent(const kit::Preferences& preferences, GameKind kind)
{
    if (preferences.get(twoPeopleSetting(kind)))
        return rememberedNames(preferences);
    if (kind == GameKind::War)
        return preferences.get(kWarLevelSetting);
    return preferences.get(kBattleshipLevelSetting);
}

void rememberOpponent(kit::Preferences& preferences, GameKind kind, const storage::Opponent& opponent)
{
    if (std::holds_alternative<storage::Friend>(opponent)) // A new game with one begins with an invitation.
        return;
    preferences.set(twoPeopleSetting(kind), std::holds_alternative<storage::Pair>(opponent));
    // The defaults stay blank in the settings, to follow the language.
    if (const auto* pair = std::get_if<storage::Pair>(&opponent);
        pair != nullptr && *pair != rememberedNames(preferences))
        rememberNames(preferences, *pair);
    if (const auto* level = std::get_if<battleship::Level>(&opponent))
        preferences.set(kBattleshipLevelSetting, *level);
    if (const auto* level = std::get_if<war::Level>(&opponent))
        preferences.set(kWarLevelSetting, *level);
}

} // namespace gridfire::ui::opponents
