#pragma once

#include <QJsonObject>

namespace gridfire::storage {

/// The JSON object in a file as any editor may have saved it: UTF-8, -16 or -32, with or without a byte order
/// mark or comments. Throws ReadError, also for a key that is given twice.
QJsonObject parseDocument(const QByteArray& bytes);

} // namespace gridfire::storage
