#pragma once

#include "battleship/rules/hit_map.h"
#include "ui/battleship/waters/ship_class.h"
#include "ui/board/board_scene.h"
#include "ui/board/effect.h"

namespace gridfire::ui::battleship_view {

/// Looks the same whatever the answer will be.
board::Effect* playShell(board::BoardScene& scene, QPointF guns, Cell target,
                         std::chrono::milliseconds flight);

/// A sign on a cell that was clicked to no effect. It does not move, so it shows with animations off too.
void playRefusal(board::BoardScene& scene, Cell cell);

// Each of these ends on the mark that is already drawn beneath it. `impact` is how long a splash lasts.

void playSplash(board::BoardScene& scene, Cell cell, std::chrono::milliseconds impact);
/// Is given no ship, so it cannot tell which was hit.
void playFire(board::BoardScene& scene, Cell cell, std::chrono::milliseconds impact);
/// Blasts run along the hull from where the shot struck, and the ship settles into its wreck.
void playSinking(board::BoardScene& scene, const battleship::Shot& shot, ShipClass shipClass,
                 std::chrono::milliseconds impact);

} // namespace gridfire::ui::battleship_view
