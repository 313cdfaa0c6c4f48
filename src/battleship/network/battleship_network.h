#pragma once

#include "battleship/play/new_game.h"
#include "control/session/remote_driver.h"

namespace gridfire::control {

const NetworkRules& battleshipNetworkRules();

/// Starter::You is the host. The level, the people and the seed count for nothing.
net::Offer newOffer(const BattleshipOptions& options, bool assistance);
/// Throws storage::ReadError unless the offer is playable.
battleship::Rules battleshipRulesOf(const net::Offer& offer);

} // namespace gridfire::control
