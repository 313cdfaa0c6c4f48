#pragma once

#include "battleship/record/body.h"
#include "record/json_field.h"

namespace gridfire::storage {

/// The keys that a game of Battleship adds to a record.
QJsonObject writeBody(const BattleshipBody& body, const Seats& seats);

/// Checks the body by replaying it. Throws ReadError.
BattleshipBody readBattle(const Field& record, const Seats& seats);

QJsonObject writeRules(const battleship::Rules& rules);
QJsonArray writeCells(const std::vector<Cell>& cells);

// These throw ReadError.
battleship::Rules readRules(const Field& field);
Salt readSalt(const Field& field);
std::vector<Cell> readCells(const Field& field, int most);

} // namespace gridfire::storage
