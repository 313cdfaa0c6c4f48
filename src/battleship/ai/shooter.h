#pragma once

#include "battleship/ai/odds_cache.h"
#include "battleship/habits.h"
#include "battleship/hit_map.h"
#include "battleship/level.h"
#include "common/random.h"

#include <optional>
#include <stop_token>

namespace gridfire::battleship {

/// Stored in records. Raise it when the same arguments to chooseShot would give another shot.
inline constexpr int kAiRevision = 1;

/// An open cell to shoot at. It depends on the first four arguments alone: never on the cache, the clock or
/// the processor. Only the admiral heeds habits. Nothing if stopped, or if no ship or no open cell is left.
std::optional<Cell> chooseShot(Level level, const HitMap& map, Seed seed, const Habits& habits,
                               OddsCache& cache, const std::stop_token& stop = {});

} // namespace gridfire::battleship
