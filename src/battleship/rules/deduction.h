#pragma once

#include "battleship/rules/hit_map.h"

namespace gridfire::battleship {

/// True for an open cell that meets a hit at a corner, where ships keep apart. It must be water, and players
/// dot it on paper; the rules still allow a shot there.
bool isDiagonalToHit(const HitMap& map, Cell cell);

} // namespace gridfire::battleship
