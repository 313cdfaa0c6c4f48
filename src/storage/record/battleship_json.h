#pragma once

#include "storage/record/battleship_body.h"
#include "storage/record/json_field.h"

namespace gridfire::storage {

/// The keys that a game of Battleship adds to a record.
QJsonObject writeBody(const BattleshipBody& body);

/// Checks the body by replaying it. Throws ReadError.
BattleshipBody readBattleshipBody(const Field& record);

QJsonObject writeRules(const battleship::Rules& rules);

} // namespace gridfire::storage
