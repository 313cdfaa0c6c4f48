#pragma once

#include "net/message.h"
#include "war/rules/move.h"

// What two players tell each other of a war.
namespace gridfire::net {

/// Once they can no longer be undone.
struct Orders {
    std::vector<war::Move> moves;
};

/// Sent by each side once the war is over.
struct Over {};

using WarMessage = std::variant<Orders, Over>;

Message toMessage(const WarMessage& message);
/// Nothing if it is neither. Throws storage::ReadError.
std::optional<WarMessage> readWarMessage(const Message& message);

} // namespace gridfire::net
