#pragma once

#include "ui/kit/widgets/sound.h"
#include "war/rules/events.h"

namespace gridfire::ui::war_view {

/// Of events that are shown at once, only the last sound is heard. `celebrated` is for the end of the game.
std::optional<kit::Sound> lastSoundOf(const war::SeenEvents& events, bool celebrated);

} // namespace gridfire::ui::war_view
