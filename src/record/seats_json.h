#pragma once

#include "record/json_field.h"
#include "record/record.h"

namespace gridfire::storage {

/// Adds "seats", and "names" where there are any.
void writeOccupants(const Seats& seats, QJsonObject& record);

/// Throws ReadError.
Seats readOccupants(const Field& record, GameKind kind);

} // namespace gridfire::storage
