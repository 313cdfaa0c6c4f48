#pragma once

#include "common/result.h"
#include "net/failure.h"
#include "net/message.h"

// The lines of Gridfire's own protocol, as docs/protocol.md lays them out.
namespace gridfire::net {

inline constexpr int kProtocolVersion = 1;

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
