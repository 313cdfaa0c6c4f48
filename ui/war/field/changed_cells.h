#pragma once

// Which cells look different after a change. On a large screen, painting only those is what keeps a move
// smooth.

#include "ui/war/presenter/marks.h"

namespace gridfire::ui::war_view {

/// Both must be of one map.
war::CellSet changedGround(const war::Observation& before, const war::Observation& after);
war::CellSet changedPieces(const war::Observation& before, const war::Observation& after);
/// It may reach past the edge of the map.
war::CellSet changedMarks(const Marks& before, const Marks& after);

} // namespace gridfire::ui::war_view
