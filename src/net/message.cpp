#include "net/message.h"

#include "net/limits.h"

#include <QJsonDocument>
#include <QMap>
#include <QTextBoundaryFinder>

namespace gridfire::net {
namespace {

using storage::Field;
using storage::hexText;
using storage::toQString;

constexpr int kProtocolVersion = 1;
constexpr int kMaxMoveLength = 500;
constexpr int kMaxFeatures = 100;
constexpr int kMaxRestarts = 1'000'000;

// In the order of the alternatives of Message and of Frame.
constexpr std::array kMessageTypes{"commit",  "number", "surrender", "chat", "rematch",  "propose",
                                   "abandon", "foul",   "differ",    "past", "position", "go-on"};
static_assert(kMessageTypes.size() + 1 == std::variant_size_v<Message>);
enum class FrameType { Hello, Offer, Accept, Decline, Welcome, Ack, Ping, Refuse };
constexpr Names<FrameType, 8> kFrameNames{
    {"hello", "offer", "accept", "decline", "welcome", "ack", "ping", "refuse"}};

QString readLine(const Field& field, int longest)
{
    const QString text = toQString(field.text());
    if (text.size() > longest)
        field.reject("at most " + std::to_string(longest) + " characters");
    return storage::oneLine(text);
}

QJsonObject writeOffer(const Offer& offer)
{
    QJsonObject json = offer.rules;
    json["id"] = offer.game.toString(QUuid::WithoutBraces);
    json["game"] = toQString(offer.kind->name());
    json["starter"] = offer.starter ? toQString(storage::kSeatNames[*offer.starter]) : "toss";
    json["seed"] = storage::seedText(offer.mapSeed);
    json["assistance"] = offer.assistance;
    return json;
}

Offer readOffer(const Field& json)
{
    const Field seed = json["seed"];
    Offer offer{
        .game = json["id"].uuid(),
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

Message readMessage(const Field& json)
{
    const std::string type = json["type"].text();
    if (type == "commit")
        return Commit{readDigest(json["digest"])};
    if (type == "number")
        return Number{json["value"].hex(kSecretBytes), readDigest(json["next"])};
    if (type == "surrender")
        return Surrender{json["after"].integer(0, storage::kMaxMoves)};
    if (type == "chat")
        return Chat{readLine(json["text"], kMaxChatLength)};
    if (type == "rematch")
        return Rematch{};
    if (type == "propose")
        return Propose{readOffer(json["offer"]), json["instead"].flag()};
    if (type == "abandon")
        return Abandon{};
    if (type == "foul")
        return Foul{json["finding"].choice(storage::kFindingNames)};
    if (type == "differ")
        return Differ{json["id"].uuid(), json["older"].choice(storage::kSeatNames)};
    if (type == "past") {
        PastMoves past;
        for (const Field& move : json["moves"].items(kMaxMovesPerMessage))
            past.moves << readLine(move, kMaxMoveLength);
        return past;
    }
    if (type == "position")
        return Position{json["draws"].integer(0, storage::kMaxMoves), readDigest(json["digest"]),
                        json["details"].value().toObject()};
    if (type == "go-on")
        return GoOn{};
    GameMessage message{json.value().toObject()};
    message.json.remove("n");
    return message;
}

QJsonObject keysOf(const Message& message)
{
    if (const auto* commit = std::get_if<Commit>(&message))
        return {{"digest", commit->digest}};
    if (const auto* number = std::get_if<Number>(&message))
        return {{"value", hexText(number->value)}, {"next", number->next}};
    if (const auto* surrender = std::get_if<Surrender>(&message))
        return {{"after", surrender->after}};
    if (const auto* chat = std::get_if<Chat>(&message))
        return {{"text", chat->text}};
    if (const auto* proposal = std::get_if<Propose>(&message))
        return {{"offer", writeOffer(proposal->offer)}, {"instead", proposal->instead}};
    if (const auto* foul = std::get_if<Foul>(&message))
        return {{"finding", toQString(storage::kFindingNames[foul->finding])}};
    if (const auto* differ = std::get_if<Differ>(&message))
        return {{"id", differ->game.toString(QUuid::WithoutBraces)},
                {"older", toQString(storage::kSeatNames[differ->older])}};
    if (const auto* past = std::get_if<PastMoves>(&message))
        return {{"moves", QJsonArray::fromStringList(past->moves)}};
    if (const auto* position = std::get_if<Position>(&message))
        return {{"draws", position->draws}, {"digest", position->digest}, {"details", position->details}};
    return {};
}

QJsonObject writeHello(const Hello& hello)
{
    const Receipt& receipt = hello.receipt;
    const bool restarted = receipt.restart.count > 0;
    return {{"protocol", kProtocolVersion},
            {"revisions", hello.from.revisions},
            {"features", QJsonArray::fromStringList(hello.from.features)},
            {"name", hello.from.who.name},
            {"computer", hello.from.who.computer},
            {"got", receipt.got},
            {"seen", receipt.seen.count},
            {"digest", storage::onlyIf(!receipt.seen.digest.isEmpty(), hexText(receipt.seen.digest))},
            {"restarts", storage::onlyIf(restarted, receipt.restart.count)},
            {"older", storage::onlyIf(restarted, toQString(storage::kSeatNames[receipt.restart.older]))}};
}

Hello readHello(const Field& json)
{
    // The version comes first, since another one may lay out all the rest differently.
    if (json["protocol"].integer() != kProtocolVersion)
        throw storage::ReadError{storage::ReadCause::TooNew};
    if (!json["revisions"].value().isObject())
        json["revisions"].reject("an object");
    Introduction from{
        {storage::plainName(readLine(json["name"], storage::kMaxNameLength)), json["computer"].flag()},
        json["revisions"].value().toObject()};
    if (json["features"].present()) {
        for (const Field& feature : json["features"].items(kMaxFeatures))
            from.features << toQString(feature.text());
    }
    const int got = json["got"].integer();
    Receipt receipt{got, {json["seen"].present() ? json["seen"].integer(got) : got}};
    if (json["digest"].present())
        receipt.seen.digest = json["digest"].hex(kSecretBytes);
    if (json["restarts"].present())
        receipt.restart = {json["restarts"].integer(1, kMaxRestarts),
                           json["older"].choice(storage::kSeatNames)};
    return {from, receipt};
}

/// The causes that a refusal can name. Any other is a "message".
QMap<Cause, QString> refusalNames()
{
    return {{Cause::OtherVersion, "version"}, {Cause::OutOfStep, "step"}};
}

Frame readFrame(const Field& json)
{
    if (json["n"].present())
        return Numbered{json["n"].integer(1), readMessage(json)};
    switch (json["type"].choice(kFrameNames)) {
    case FrameType::Hello: return readHello(json);
    case FrameType::Offer: return readOffer(json);
    case FrameType::Accept: return Accept{};
    case FrameType::Decline: return Decline{};
    case FrameType::Welcome: return Welcome{json["key"].hex(kSecretBytes)};
    case FrameType::Ack: return Ack{json["got"].integer()};
    case FrameType::Ping: return Ping{};
    case FrameType::Refuse:
        return Refuse{{refusalNames().key(toQString(json["cause"].text()), Cause::Refused),
                       readLine(json["reason"], kMaxChatLength)}};
    }
    return {};
}

} // namespace

QJsonObject writeMessage(const Message& message)
{
    if (const auto* move = std::get_if<GameMessage>(&message))
        return move->json;
    QJsonObject json = keysOf(message);
    json["type"] = kMessageTypes.at(message.index());
    return json;
}

QString readDigest(const Field& field)
{
    return hexText(field.hex(kSecretBytes));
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

QByteArray encodeFrame(const Frame& frame)
{
    QJsonObject json;
    if (const auto* hello = std::get_if<Hello>(&frame))
        json = writeHello(*hello);
    else if (const auto* offer = std::get_if<Offer>(&frame))
        json = writeOffer(*offer);
    else if (const auto* welcome = std::get_if<Welcome>(&frame))
        json["key"] = hexText(welcome->key);
    else if (const auto* ack = std::get_if<Ack>(&frame))
        json["got"] = ack->got;
    else if (const auto* refuse = std::get_if<Refuse>(&frame))
        json = {{"cause", refusalNames().value(refuse->why.cause, "message")},
                {"reason", splitBetweenCharacters(refuse->why.detail, kMaxChatLength).value(0)}};

    if (const auto* numbered = std::get_if<Numbered>(&frame)) {
        json = writeMessage(numbered->message);
        json["n"] = numbered->number;
    } else {
        json["type"] = toQString(kFrameNames[static_cast<FrameType>(frame.index())]);
    }
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

Result<Frame, Failure> decodeFrame(const QByteArray& line)
{
    const QJsonDocument document = QJsonDocument::fromJson(line);
    if (!document.isObject())
        return Failure{Cause::BadMessage, "a line is not a JSON object"};
    try {
        return readFrame(Field::exact(document.object()));
    } catch (const storage::ReadError& error) {
        if (error.cause == storage::ReadCause::TooNew)
            return Failure{Cause::OtherVersion};
        return Failure{Cause::BadMessage, describe(error)};
    }
}

} // namespace gridfire::net
