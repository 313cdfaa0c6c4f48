#pragma once

#include "battleship/ai/belief.h"
#include "battleship/ai/odds_cache.h"
#include "battleship/habits.h"
#include "common/random.h"

#include <optional>
#include <stop_token>

namespace gridfire::battleship {

/// The cells that the admiral rates best, or as good. Some ship must be afloat.
std::vector<Rating> admiralRatings(const Puzzle& puzzle, const Belief& belief);

/// One of them, at random. Nothing if stopped, or if no layout was found.
std::optional<Cell> admiralShot(const HitMap& map, const Habits& habits, Random& random, OddsCache& cache,
                                const std::stop_token& stop);

} // namespace gridfire::battleship
