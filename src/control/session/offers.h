#pragma once

#include "net/peer.h"

// From an offer to each side's record, and back.
namespace gridfire::control {

/// False also if the game cannot read it.
bool isPlayable(const net::Offer& offer);
/// Why the message cannot be taken during a game of that kind, if it cannot.
std::optional<net::Failure> faultIn(const net::Message& message, storage::GameKind played,
                                    const net::Abilities& from);

/// How an occupant of this computer appears at the other end, and what this program can play.
net::Introduction introduce(const storage::Occupant& occupant);

/// The record of one side, with randomness that is its own.
storage::Record newRecord(const net::Offer& offer, const storage::Seats& seats, storage::Protocol protocol);
/// What the host of that game offered.
net::Offer offerOf(const storage::Record& record);
/// The same rules and map, with the other side starting. Both sides work out the same one.
net::Offer rematchOffer(const storage::Record& record);

} // namespace gridfire::control
