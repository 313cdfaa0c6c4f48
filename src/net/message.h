#pragma once

#include "common/result.h"
#include "net/failure.h"
#include "net/offer.h"
#include "record/json_field.h"

// What two seated players tell each other, whatever carries it, and the lines that Gridfire sends it in.
namespace gridfire::net {

/// The digest of the sender's first number in this game.
struct Commit {
    QString digest;
    bool operator==(const Commit&) const = default;
};

/// The sender's share of a toss or of a round's luck, and the digest of its next.
struct Number {
    QByteArray value;
    QString next;
    bool operator==(const Number&) const = default;
};

struct Surrender {
    int after = 0; ///< How many moves the sender's record holds before it. Any more have crossed it.
    bool operator==(const Surrender&) const = default;
};

struct Chat {
    QString text;
    bool operator==(const Chat&) const = default;
};

/// When both have sent it, the next game begins.
struct Rematch {
    bool operator==(const Rematch&) const = default;
};

/// The same for a game under other rules.
struct Propose {
    Offer offer;
    bool instead = false; ///< The sender has seen the receiver's request, and turns it down.
    bool operator==(const Propose&) const = default;
};

/// The sender leaves for good.
struct Abandon {
    bool operator==(const Abandon&) const = default;
};

/// The sender has caught the receiver at this, and ends the game.
struct Foul {
    storage::Finding finding = storage::Finding::IllegalMove;
    bool operator==(const Foul&) const = default;
};

/// Each side's first message after the numbering has started again.
struct Differ {
    QUuid game;
    Seat older = Seat::First;
    bool operator==(const Differ&) const = default;
};

/// The next few moves of the later record.
struct PastMoves {
    QStringList moves;
    bool operator==(const PastMoves&) const = default;
};

/// The rest of the later record. It follows its moves.
struct Position {
    int draws = 0;
    QString digest;      ///< Of the sender's number for the next draw.
    QJsonObject details; ///< Only the game can read them.
    bool operator==(const Position&) const = default;
};

/// When both have sent it, play goes on from the later record.
struct GoOn {
    bool operator==(const GoOn&) const = default;
};

/// Any other type. Only a game can read it.
struct GameMessage {
    QJsonObject json;
    bool operator==(const GameMessage&) const = default;
};

using Message = std::variant<Commit, Number, Surrender, Chat, Rematch, Propose, Abandon, Foul, Differ,
                             PastMoves, Position, GoOn, GameMessage>;

QJsonObject writeMessage(const Message& message);

/// A list of texts, each as `write` gives it.
QJsonArray writeEach(const auto& items, auto write)
{
    return storage::arrayOf(items, [&write](const auto& item) { return storage::toQString(write(item)); });
}

// The readers throw storage::ReadError.

QString readDigest(const storage::Field& field);

/// A list of texts that is not empty, each as `parse` reads it.
auto readEach(const storage::Field& field, int most, auto parse, std::string_view expected)
{
    auto items = mapped(field.items(most),
                        [&](const auto& item) { return item.parsed(parse(item.text()), expected); });
    if (items.empty())
        field.reject("at least one entry");
    return items;
}

/// Cuts the text into parts of at most that many UTF-16 units, between characters as a reader sees them.
QStringList splitBetweenCharacters(const QString& text, int longest);

// The lines of Gridfire's own protocol, as docs/protocol.md lays them out.

/// What a side lists in `features` when it knows the messages that came after release 1.1.0.
inline constexpr QLatin1String kRecoverFeature("recover");
inline constexpr QLatin1String kProposeFeature("propose");

/// Who a side is, and what it can play.
struct Introduction {
    storage::Remote who;
    QJsonObject revisions; ///< Of each game's rules, by the game's name.
    QStringList features;
    bool operator==(const Introduction&) const = default;
};

/// What a side has had of the other's numbered messages.
struct Receipt {
    int got = 0;                ///< How many it has saved.
    storage::MessageTally seen; ///< Those that it has acted on, saved or not.
    storage::Restart restart;
    bool operator==(const Receipt&) const = default;
};

/// The first line of each side, on every connection.
struct Hello {
    Introduction from;
    Receipt receipt;
    bool operator==(const Hello&) const = default;
};

struct Accept {
    bool operator==(const Accept&) const = default;
};

struct Decline {
    bool operator==(const Decline&) const = default;
};

struct Welcome {
    QByteArray key;
    bool operator==(const Welcome&) const = default;
};

struct Ack {
    int got = 0;
    bool operator==(const Ack&) const = default;
};

struct Ping {
    bool operator==(const Ping&) const = default;
};

/// The last line of a connection that its sender will not go on with.
struct Refuse {
    Failure why; ///< As the receiver sees it: OtherVersion, OutOfStep or Refused.
    bool operator==(const Refuse&) const = default;
};

struct Numbered {
    int number = 1;
    Message message;
    bool operator==(const Numbered&) const = default;
};

/// An Offer's host is not written, since the Hello before it has that.
using Frame = std::variant<Hello, Offer, Accept, Decline, Welcome, Ack, Ping, Refuse, Numbered>;

/// Without the line's end.
QByteArray encodeFrame(const Frame& frame);
/// Reads any bytes at all. The cause of a failure is BadMessage or OtherVersion.
Result<Frame, Failure> decodeFrame(const QByteArray& line);

} // namespace gridfire::net
