#pragma once

#include "battleship/hit_map.h"

#include <vector>

namespace gridfire::battleship {

/// The open cells that extend a line of hits; if none, those beside a hit; if none, all.
std::vector<Cell> sailorTargets(const HitMap& map);

} // namespace gridfire::battleship
