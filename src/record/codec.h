#pragma once

#include "common/result.h"
#include "record/errors.h"
#include "record/record.h"

namespace gridfire::storage {

/// The only one that is written. Older ones are read through migrate().
inline constexpr int kFormatVersion = 3;

/// The record as UTF-8 JSON, laid out in docs/records.md. It is sealed if it keepsSecrets(). Its moves must
/// be legal.
QByteArray encode(const Record& record);

class Field;
/// Throws ReadError.
Seed readSeed(const Field& field);

/// Reads any bytes at all. A record that comes back has been replayed through the rules.
Result<Record, ReadError> decode(const QByteArray& bytes);

/// A record of an older version, as the present version would have it. Throws ReadError.
QJsonObject migrate(QJsonObject record, int version);

} // namespace gridfire::storage
