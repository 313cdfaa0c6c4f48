#include "battleship/knavalbattle/wire.h"
#include "fuzzers.h"

namespace gridfire::net::knavalbattle {
namespace {

/// The messages before the first that is garbled.
std::vector<Message> readInPieces(const QByteArray& stream, qsizetype pieceSize)
{
    Reader reader;
    std::vector<Message> messages;
    for (qsizetype start = 0; start < stream.size(); start += pieceSize) {
        reader.feed(stream.mid(start, pieceSize));
        while (const auto message = reader.next()) {
            if (!*message)
                return messages;
            messages.push_back(**message);
        }
    }
    return messages;
}

void checkStream(const QByteArray& stream)
{
    const std::vector<Message> messages = readInPieces(stream, stream.size());
    require(readInPieces(stream, 7) == messages, "it does not matter where the stream is cut");
    for (const Message& message : messages) {
        const QByteArray written = encode(message);
        require(std::ranges::all_of(written,
                                    [](char byte) { return byte == '\n' || (byte >= ' ' && byte <= '~'); }),
                "only ASCII is sent");
        const auto again = decode(written);
        require(again && again->index() == message.index(), "what is written can be read");
        // Names and chat may be changed on the way out.
        if (!std::holds_alternative<Chat>(message) && !std::holds_alternative<Nickname>(message))
            require(*again == message, "a message survives being written");
    }
}

} // namespace
} // namespace gridfire::net::knavalbattle

void gridfire::fuzz::knavalbattle(const QByteArray& bytes)
{
    net::knavalbattle::checkStream(bytes);
}
