#pragma once

#include "battleship/knavalbattle/wire/messages.h"
#include "common/result.h"

#include <QByteArray>

namespace gridfire::net::knavalbattle {

/// Room for the longest chat line that its window takes.
inline constexpr qsizetype kMaxMessageBytes = 128 * 1024;

enum class StreamFault {
    TooLong,
    NotXml,
    BadField, ///< One is missing, or is no number, or lies outside any board.
};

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

} // namespace gridfire::net::knavalbattle
