#pragma once

#include "battleship/ai/odds_cache.h"
#include "battleship/habits.h"
#include "battleship/hit_map.h"

#include <stop_token>
#include <vector>

namespace gridfire::battleship {

/// The open cells that the admiral rates best, or as good as. None if stopped, or if no layout was found.
std::vector<Cell> admiralTargets(const HitMap& map, const Habits& habits, OddsCache& cache,
                                 const std::stop_token& stop);

} // namespace gridfire::battleship
