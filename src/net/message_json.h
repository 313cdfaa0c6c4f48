#pragma once

#include "net/message.h"
#include "record/json_field.h"

namespace gridfire::net {

QJsonObject writeMessage(const Message& message);
/// Throws storage::ReadError.
Message readMessage(const storage::Field& json);

/// "B7 miss", "B7 sunk B5v3 2". The last number is the ship's slot.
std::string shotText(const battleship::Shot& shot);

/// A string of at most that many characters, made one plain line. Throws storage::ReadError.
QString readLine(const storage::Field& field, int longest);

} // namespace gridfire::net
