#pragma once

#include <QString>

#include <string_view>

namespace gridfire::storage {

QString toQString(std::string_view text);
QString hexText(const QByteArray& bytes);

/// Users' text, safe for a terminal or a list: each line break or tab becomes a space, and any other control
/// character a question mark.
QString oneLine(const QString& text);

inline constexpr int kLongestExcerpt = 40;
/// The same, cut short to fit into a message.
QString excerpt(const QString& text, int longest = kLongestExcerpt);

/// Names the first letter that is not Latin, since a Cyrillic or Greek A looks just like the one that the
/// notation wants. Empty if there is none.
QString foreignLetterIn(const QString& text);

/// Whether Qt had to replace bytes of a command-line argument that were not UTF-8.
bool lostInDecoding(const QString& argument);

} // namespace gridfire::storage
