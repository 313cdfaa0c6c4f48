#include "ui/shell/game_module.h"

#include "ui/battleship/battleship_friend_game.h"
#include "ui/battleship/battleship_module.h"
#include "ui/opponents/people.h"
#include "ui/war/war_friend_game.h"
#include "ui/war/war_module.h"

namespace gridfire::ui::shell {

std::optional<PerSeat<QString>> peopleFor(const Overrides& overrides, const kit::Preferences& preferences,
                                          const std::optional<PerSeat<QString>>& remembered)
{
    if (overrides.opponent == OpponentKind::Person)
        return opponents::rememberedNames(preferences);
    return overrides.opponent || !overrides.level.empty() ? std::nullopt : remembered;
}

const GameModule& moduleOf(storage::GameKind kind)
{
    static const BattleshipModule battleshipModule;
    static const WarModule warModule;
    if (kind == storage::GameKind::War)
        return warModule;
    return battleshipModule;
}

friends::FriendGames friendGames()
{
    return {&battleship_view::friendGame(), &war_view::friendGame()};
}

} // namespace gridfire::ui::shell
