#include "ui/shell/game_module.h"

namespace gridfire::ui::shell {

std::optional<PerSeat<QString>> peopleFor(const Overrides& overrides, const kit::Preferences& preferences,
                                          const std::optional<PerSeat<QString>>& remembered)
{
    if (overrides.opponent == OpponentKind::Person)
        return opponents::rememberedNames(preferences);
    return overrides.opponent || overrides.level ? std::nullopt : remembered;
}

} // namespace gridfire::ui::shell
