#pragma once

#include "net/message.h"
#include "record/record.h"

// Chance that neither side of a network game controls or knows early. Each commits to its next number before
// it sees the other's, and a draw comes from both. These keep their place in the record's Exchange.
namespace gridfire::control {

net::Commit commitToNumbers(storage::Record& record);

/// This side's share of the next draw. Only once the other side has committed to its own.
net::Number showNumber(storage::Record& record);

/// Completes the draw. Nothing if the number is not the one that was committed to.
std::optional<Seed> takeNumber(storage::Record& record, const net::Number& number);

} // namespace gridfire::control
