#pragma once

#include "battleship/rules/hit_map.h"
#include "ui/board/effect.h"

namespace gridfire::ui::battleship_view {

/// Looks the same whatever the answer will be.
board::Effect* playShell(board::BoardScene& scene, QPointF guns, Cell target,
                         std::chrono::milliseconds flight);

/// A sign on a cell that was clicked to no effect. It does not move, so it shows with animations off too.
void playRefusal(board::BoardScene& scene, Cell cell);

/// A splash, a fire or a sinking, which ends on the mark that is already drawn beneath it. `impact` is how
/// long a splash lasts.
void playImpact(board::BoardScene& scene, const battleship::Rules& rules, const battleship::Shot& shot,
                std::chrono::milliseconds impact);

} // namespace gridfire::ui::battleship_view
