#pragma once

#include "war/record/body_json.h"

namespace gridfire::storage {

/// A map, with all that its file can say.
struct MapFile {
    war::Setup setup; ///< It always has a scenario, if only the usual one.
    ScenarioNotes notes;
    std::optional<Seats> seats;
    Seed seed{};

    /// The side that a lone person plays.
    Seat ownSeat() const { return seats ? viewingSeat(*seats) : Seat::First; }
    friend bool operator==(const MapFile&, const MapFile&) = default;
};

/// Two bases on an empty plain, under the Frontline rules.
MapFile blankMap();
/// The map that a game began on.
MapFile mapOf(const WarBody& body);

/// Whether it is nothing but even ground for two bases. Such a map is played as an ordinary war.
bool isPlain(const MapFile& map);
/// A map may set the second side's bonus, up to three times the usual, to be fair.
bool hasUsualNumbers(const war::Rules& rules);
/// A game on it, before the first move.
WarBody gameOn(const MapFile& map, Seat starter);

/// Without what goes without saying.
QJsonObject writeMap(const MapFile& map);
QByteArray encodeMap(const MapFile& map);
/// A finished game gives the map that it was played on.
Result<MapFile, ReadError> decodeMap(const QByteArray& bytes, Check check = Check::Playable);
Result<MapFile, ReadError> readMapFile(const QString& path, Check check = Check::Playable);

// A map as one word, to paste into a chat.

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
