#pragma once

#include <QString>

#include <string_view>

namespace gridfire::storage {

QString toQString(std::string_view text);

/// Text from a file, cut short and without control characters, so that it fits a one-line message.
QString excerpt(const QString& text);

} // namespace gridfire::storage
