#pragma once

#include "ui/kit/widgets/sound.h"
#include "ui/war/field/battlefield_scene.h"
#include "war/rules/events.h"

namespace gridfire::ui::war_view {

/// Plays the animation that goes with an event, if it has one. The scene already shows its result.
/// A step or a shot takes `duration`; damage lingers while play goes on.
void playEffect(BattlefieldScene& scene, const war::SeenEvent& event, std::chrono::milliseconds duration);

/// Of events that are shown at once, only the last sound is heard. `celebrated` is for the end of the game.
std::optional<kit::Sound> lastSoundOf(const war::SeenEvents& events, bool celebrated);

} // namespace gridfire::ui::war_view
