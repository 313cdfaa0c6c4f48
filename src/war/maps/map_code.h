#pragma once

// A map as one word, to paste into a chat.

#include "war/maps/map_file.h"

namespace gridfire::storage {

inline constexpr QLatin1String kMapCodeStart("gridfire:map:");
/// Of JSON, in a code or in an offer. It leaves room in a line of the network protocol.
inline constexpr int kMostSharedMapBytes = 14'000;

/// Whether it is small enough for a code, and to be offered to a friend.
bool canBeShared(const MapFile& map);
QString codeOf(const MapFile& map);
/// The code of whatever that JSON says.
QString packMapCode(const QByteArray& json);

inline bool holdsMapCode(const QString& text)
{
    return text.contains(kMapCodeStart, Qt::CaseInsensitive);
}
/// The first code in any text, even if a mail program has wrapped and quoted it.
Result<MapFile, ReadError> readMapCode(const QString& text, Check check = Check::Playable);

} // namespace gridfire::storage
