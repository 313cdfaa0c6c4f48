#pragma once

#include "war/ai/plan.h"
#include "war/ai/play_style.h"

#include <stop_token>

namespace gridfire::war {

/// The next batch of a player that searches whole turns: its purchases, or else its marches, or else its
/// attacks and, once nothing more can come of them, the end of the turn.
Orders ordersBySearch(const Weights& weights, const Observation& view, Seed seed,
                      const std::stop_token& stop);

} // namespace gridfire::war
