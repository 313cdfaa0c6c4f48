#pragma once

#include "net/peer.h"
#include "record/record.h"

// What two seated players settle before a game can begin: their commitments to numbers, and the toss.
namespace gridfire::control {

/// Sends what is due, and marks the record as begun once nothing is left to settle.
void speakInOpening(storage::Record& record, net::Peer& peer);

/// The foul, if the message is one.
std::optional<storage::Finding> hearInOpening(const net::Message& message, storage::Record& record);

} // namespace gridfire::control
