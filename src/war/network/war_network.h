#pragma once

#include "control/session/remote_driver.h"
#include "war/play/new_game.h"

namespace gridfire::control {

const NetworkRules& warNetworkRules();

/// Starter::You is the host. The level and the people count for nothing, and the seed only for the map.
net::Offer newOffer(const WarOptions& options, bool assistance);
/// Its starter counts for nothing. Throws storage::ReadError unless the offer is playable.
storage::WarBody warStartOf(const net::Offer& offer);

} // namespace gridfire::control
