#pragma once

#include "war/ai/player.h"
#include "war/ai/weights.h"

namespace gridfire::war {

/// The general's next batch: its purchases, or else its marches, or else its attacks and the end of
/// the turn.
Orders generalOrders(const Observation& view, const Weights& weights, const std::stop_token& stop);

} // namespace gridfire::war
