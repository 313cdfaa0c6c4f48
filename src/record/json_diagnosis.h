#pragma once

#include "record/errors.h"

#include <QByteArray>

struct QJsonParseError;

namespace gridfire::storage {

/// Why UTF-8 text is not JSON, in terms of what its writer did. The parser only says where it gave up, which
/// for a lost bracket may be the end of the file.
ReadError diagnose(const QByteArray& text, const QJsonParseError& error);

} // namespace gridfire::storage
