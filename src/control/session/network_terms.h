#pragma once

#include "battleship/play/new_game.h"
#include "net/offer.h"
#include "storage/statistics/summary.h"
#include "war/play/new_game.h"

// From a host's choices to an offer, and from an offer to each side's record.
namespace gridfire::control {

/// Starter::You is the host. The level, the people and the seed count for nothing, but for a war's map.
net::Offer newOffer(const BattleshipOptions& options, bool assistance);
net::Offer newOffer(const WarOptions& options, bool assistance);

storage::Ruleset rulesetOf(const net::Offer& offer);
/// False for a fleet that does not fit, and for a war that is not one of this version's even ones.
bool isPlayable(const net::Offer& offer);

/// How an occupant of this computer appears at the other end.
storage::Remote introduce(const storage::Occupant& occupant);

/// The record of one side, with randomness that is its own.
storage::Record newRecord(const net::Offer& offer, const storage::Seats& seats, storage::Protocol protocol);
/// What the host of that game offered.
net::Offer offerOf(const storage::Record& record);
/// The same rules and map, with the other side starting. Both sides work out the same one.
net::Offer rematchOffer(const storage::Record& record);

} // namespace gridfire::control
