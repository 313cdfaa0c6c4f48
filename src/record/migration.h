#pragma once

#include <QJsonObject>

namespace gridfire::storage {

/// A record of an older version, as the present version would have it. Throws ReadError.
QJsonObject migrate(QJsonObject record, int version);

} // namespace gridfire::storage
