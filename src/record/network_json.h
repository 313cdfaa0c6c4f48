#pragma once

#include "record/json_field.h"
#include "record/record.h"

namespace gridfire::storage {

/// A record's `network`.
QJsonObject writeNetworkGame(const NetworkGame& game);

/// Throws ReadError.
NetworkGame readNetworkGame(const Field& field, int moveCount);

} // namespace gridfire::storage
