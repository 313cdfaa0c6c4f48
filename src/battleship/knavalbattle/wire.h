#pragma once

#include "battleship/rules/hit_map.h"
#include "common/result.h"

#include <QString>

#include <variant>

// KNavalBattle's messages, and their XML.
namespace gridfire::net::knavalbattle {

inline constexpr int kLongestNickname = 40;
inline constexpr int kLongestChatLine = 500;

struct Header {
    QString protocolVersion = "0.1.0";
    friend bool operator==(const Header&, const Header&) = default;
};

struct Options {
    BoardSize board;
    std::vector<int> fleet; ///< The longest ship first.
    battleship::Contact contact = battleship::Contact::Touch;
    friend bool operator==(const Options&, const Options&) = default;
};

/// Also tells the other side to lay out its fleet.
struct Nickname {
    QString name;
    friend bool operator==(const Nickname&, const Nickname&) = default;
};

struct FleetPlaced {
    friend bool operator==(const FleetPlaced&, const FleetPlaced&) = default;
};

struct Fire {
    Cell cell;
    friend bool operator==(const Fire&, const Fire&) = default;
};

struct Report {
    Cell cell;
    bool hit = false;
    std::optional<battleship::Ship> sunk;
    friend bool operator==(const Report&, const Report&) = default;
};

/// From the winner, if it has noticed.
struct GameOver {
    std::vector<battleship::Ship> afloat;
    friend bool operator==(const GameOver&, const GameOver&) = default;
};

struct Chat {
    QString name;
    QString text;
    friend bool operator==(const Chat&, const Chat&) = default;
};

/// A restart, or a type that no known version sends.
struct Ignored {
    friend bool operator==(const Ignored&, const Ignored&) = default;
};

using Message = std::variant<Header, Options, Nickname, FleetPlaced, Fire, Report, GameOver, Chat, Ignored>;

/// Room for the longest chat line that its window takes.
inline constexpr qsizetype kMaxMessageBytes = 128 * 1024;

/// What was wrong, in English.
using StreamFault = QLatin1String;
inline constexpr StreamFault kTooLong("a message is too long");
inline constexpr StreamFault kNotXml("a message is not KNavalBattle's XML");
inline constexpr StreamFault kBadField("a message has a missing or wrong field");

/// One XML document. Names and chat come out on one line and cut to their limits.
Result<Message, StreamFault> decode(const QByteArray& document);

/// Cuts a stream into messages, wherever its reads begin and end.
class Reader {
public:
    void feed(const QByteArray& bytes) { buffer_ += bytes; }

    /// Nothing until more has been fed. After a StreamFault the stream is worthless.
    std::optional<Result<Message, StreamFault>> next();

private:
    QByteArray buffer_;
    qsizetype searched_ = 0; ///< No message ends before this, so a trickle is not searched over and over.
};

/// In ASCII, and with no name that KNavalBattle could take for HTML.
QByteArray encode(const Message& message);

} // namespace gridfire::net::knavalbattle
