#pragma once

#include "control/session/remote_driver.h"
#include "net/message.h"
#include "war/play/new_game.h"

namespace gridfire::net {

/// They are sent once they can no longer be undone.
struct Orders {
    std::vector<war::Move> moves;
};

Message toMessage(const Orders& orders);

} // namespace gridfire::net

namespace gridfire::control {

const NetworkRules& warNetworkRules();

/// Starter::You is the host. The level and the people count for nothing, and the seed only for the map.
net::Offer newOffer(const WarOptions& options, bool assistance);
/// Its starter counts for nothing. Throws storage::ReadError unless the offer is playable.
storage::WarBody warStartOf(const net::Offer& offer);

} // namespace gridfire::control
