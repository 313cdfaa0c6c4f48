#include "net/message.h"

#include "net/limits.h"

#include <QTextBoundaryFinder>

namespace gridfire::net {
namespace {

using storage::Field;
using storage::toQString;

constexpr int kMaxMoveLength = 500;

/// In the order of Message's alternatives.
enum class MessageType {
    Commit,
    Number,
    Surrender,
    Chat,
    Rematch,
    Propose,
    Abandon,
    Foul,
    Differ,
    PastMoves,
    Position,
    GoOn
};
constexpr Names<MessageType, std::variant_size_v<Message> - 1> kMessageNames{
    {"commit", "number", "surrender", "chat", "rematch", "propose", "abandon", "foul", "differ", "past",
     "position", "go-on"}};

QUuid readId(const Field& field)
{
    const QUuid id = QUuid::fromString(toQString(field.text()));
    if (id.isNull())
        field.reject("a UUID");
    return id;
}

PastMoves readPastMoves(const Field& json)
{
    PastMoves past;
    for (const Field& move : json["moves"].items(kMaxMovesPerMessage))
        past.moves << readLine(move, kMaxMoveLength);
    return past;
}

QJsonObject keysOf(const Commit& commit)
{
    return {{"digest", commit.digest}};
}

QJsonObject keysOf(const Number& number)
{
    return {{"value", QString::fromLatin1(number.value.toHex())}, {"next", number.next}};
}

QJsonObject keysOf(const Surrender& surrender)
{
    return {{"after", surrender.after}};
}

QJsonObject keysOf(const Chat& chat)
{
    return {{"text", chat.text}};
}

QJsonObject keysOf(const Propose& proposal)
{
    return {{"offer", writeOffer(proposal.offer)}, {"instead", proposal.instead}};
}

QJsonObject keysOf(const Foul& foul)
{
    return {{"finding", toQString(storage::kFindingNames[foul.finding])}};
}

QJsonObject keysOf(const Differ& differ)
{
    return {{"id", differ.game.toString(QUuid::WithoutBraces)},
            {"older", toQString(storage::kSeatNames[differ.older])}};
}

QJsonObject keysOf(const PastMoves& past)
{
    return {{"moves", QJsonArray::fromStringList(past.moves)}};
}

QJsonObject keysOf(const Position& position)
{
    return {{"draws", position.draws}, {"digest", position.digest}, {"details", position.details}};
}

QJsonObject keysOf(const GameMessage& message)
{
    return message.json;
}

template <class Bare>
requires std::is_empty_v<Bare> QJsonObject keysOf(const Bare& /*message*/)
{
    return {};
}

} // namespace

QString readLine(const Field& field, int longest)
{
    const QString text = toQString(field.text());
    if (text.size() > longest)
        field.reject("at most " + std::to_string(longest) + " characters");
    return storage::oneLine(text);
}

QString readDigest(const Field& field)
{
    return QString::fromLatin1(field.hex(kSecretBytes).toHex());
}

QJsonObject writeOffer(const Offer& offer)
{
    QJsonObject json = offer.rules;
    json["id"] = offer.game.toString(QUuid::WithoutBraces);
    json["game"] = toQString(offer.kind->name());
    json["starter"] = offer.starter ? toQString(storage::kSeatNames[*offer.starter]) : "toss";
    json["seed"] = QString::number(static_cast<quint64>(offer.mapSeed));
    json["assistance"] = offer.assistance;
    return json;
}

Offer readOffer(const Field& json)
{
    const Field seed = json["seed"];
    Offer offer{
        .game = readId(json["id"]),
        .kind =
            json["game"].parsed(storage::parseGame(json["game"].text()), "one of " + storage::listGames()),
        .rules = json.value().toObject(),
        .mapSeed = Seed{seed.parsed(parseInteger<std::uint64_t>(seed.text()), "a 64-bit number in digits")},
        .assistance = json["assistance"].flag()};
    if (json["starter"].text() != "toss")
        offer.starter = json["starter"].choice(storage::kSeatNames);
    for (const char* key : {"type", "id", "game", "starter", "seed", "assistance"})
        offer.rules.remove(QLatin1String(key));
    return offer;
}

QJsonObject writeMessage(const Message& message)
{
    QJsonObject json = std::visit([](const auto& typed) { return keysOf(typed); }, message);
    if (!std::holds_alternative<GameMessage>(message))
        json["type"] = toQString(kMessageNames[static_cast<MessageType>(message.index())]);
    return json;
}

Message readMessage(const Field& json)
{
    if (std::ranges::count(kMessageNames.names, json["type"].text()) == 0) {
        GameMessage message{json.value().toObject()};
        message.json.remove("n");
        return message;
    }
    switch (json["type"].choice(kMessageNames)) {
    case MessageType::Commit: return Commit{readDigest(json["digest"])};
    case MessageType::Number: return Number{json["value"].hex(kSecretBytes), readDigest(json["next"])};
    case MessageType::Surrender: return Surrender{json["after"].integer(0, storage::kMaxMoves)};
    case MessageType::Chat: return Chat{readLine(json["text"], kMaxChatLength)};
    case MessageType::Rematch: return Rematch{};
    case MessageType::Propose: return Propose{readOffer(json["offer"]), json["instead"].flag()};
    case MessageType::Abandon: return Abandon{};
    case MessageType::Foul: return Foul{json["finding"].choice(storage::kFindingNames)};
    case MessageType::Differ: return Differ{readId(json["id"]), json["older"].choice(storage::kSeatNames)};
    case MessageType::PastMoves: return readPastMoves(json);
    case MessageType::Position:
        return Position{json["draws"].integer(0, storage::kMaxMoves), readDigest(json["digest"]),
                        json["details"].value().toObject()};
    case MessageType::GoOn: return GoOn{};
    }
    return {};
}

QStringList splitBetweenCharacters(const QString& text, int longest)
{
    QStringList parts;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype start = 0; start < text.size(); start += parts.last().size()) {
        const qsizetype limit = std::min(start + longest, text.size());
        characters.setPosition(limit);
        qsizetype end = characters.isAtBoundary() ? limit : characters.toPreviousBoundary();
        if (end <= start) // One letter under hundreds of accents.
            end = text[limit].isLowSurrogate() ? limit - 1 : limit;
        parts << text.mid(start, end - start);
    }
    return parts;
}

} // namespace gridfire::net
