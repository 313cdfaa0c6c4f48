#pragma once

#include "battleship/ai/belief.h"
#include "battleship/ai/odds_cache.h"
#include "battleship/rules/habits.h"
#include "common/random.h"

#include <stop_token>
#include <vector>

namespace gridfire::battleship {

/// The cells that the admiral rates best, or as good. Some ship must be afloat.
std::vector<Rating> admiralRatings(const LayoutProblem& problem, const Belief& belief);

/// Up to `count` cells: fewer if no more could hold a ship, none if stopped or if no layout was found. A lone
/// shot is one of admiralRatings, at random.
std::vector<Cell> admiralVolley(const HitMap& map, int count, const Habits& habits, Random& random,
                                OddsCache& cache, const std::stop_token& stop);

} // namespace gridfire::battleship
