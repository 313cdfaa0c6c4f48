#pragma once

#include "battleship/rules/hit_map.h"

#include <vector>

namespace gridfire::battleship {

/// Those of `choices` that extend a line of hits; if none, those beside a hit; if none, all. The sides of a
/// line count only once its ends have been answered, so a volley is not spent on them.
std::vector<Cell> sailorTargets(const HitMap& map, const std::vector<Cell>& choices);

} // namespace gridfire::battleship
