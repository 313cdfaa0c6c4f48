#pragma once

#include "ui/war/field/battlefield_scene.h"

namespace gridfire::ui::war_view {

/// Plays the animation that goes with an event, if it has one. The scene already shows its result.
/// A step or a shot takes `duration`; damage and announcements linger while play goes on.
void playEffect(BattlefieldScene& scene, const war::SeenEvent& event, std::chrono::milliseconds duration);

/// Names the round that the player's turn opens, and its weather.
void playTurnBanner(BattlefieldScene& scene);

} // namespace gridfire::ui::war_view
