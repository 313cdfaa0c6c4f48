#pragma once

#include "record/json_field.h"
#include "record/occupant.h"
#include "war/record/body.h"

namespace gridfire::storage {

bool isScenario(const Field& record);

/// The set-up and its notes, which is what a friend is offered.
QJsonObject writeStart(const WarBody& body);
/// Throws ReadError.
WarBody readStart(const Field& record);

/// The keys that a game of State of War adds to a record.
QJsonObject writeBody(const WarBody& body, const Seats& seats);

/// Checks the body by replaying it. Throws ReadError.
WarBody readWarBody(const Field& record, const Seats& seats);

} // namespace gridfire::storage
