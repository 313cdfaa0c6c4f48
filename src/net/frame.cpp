#include "net/frame.h"

#include "battleship/record/body_json.h"
#include "common/overloaded.h"
#include "net/limits.h"
#include "net/message_json.h"
#include "record/record.h"
#include "war/record/body.h"
#include "war/record/setup_json.h"

#include <QJsonDocument>

namespace gridfire::net {
namespace {

using storage::Field;
using storage::toQString;

enum class FrameType { Hello, Offer, Accept, Decline, Welcome, Ack, Ping, Refuse };
constexpr Names<FrameType, 8> kFrameNames{
    {"hello", "offer", "accept", "decline", "welcome", "ack", "ping", "refuse"}};

QJsonObject revisions()
{
    return {{"battleship", battleship::kRulesRevision}, {"war", war::kRulesRevision}};
}

QJsonObject writeHello(const Hello& hello)
{
    return {{"protocol", kProtocolVersion},
            {"revisions", revisions()},
            {"name", hello.who.name},
            {"computer", hello.who.computer},
            {"got", hello.got}};
}

Hello readHello(const Field& json)
{
    // The version comes first, since another one may lay out all the rest differently.
    if (json["protocol"].integer() != kProtocolVersion ||
        json["revisions"]["battleship"].integer() != battleship::kRulesRevision ||
        json["revisions"]["war"].integer() != war::kRulesRevision)
        throw storage::ReadError{storage::ReadCause::TooNew};
    return {{storage::plainName(readLine(json["name"], storage::kMaxNameLength)), json["computer"].flag()},
            json["got"].integer()};
}

QJsonObject writeOffer(const Offer& offer)
{
    const auto* rules = std::get_if<battleship::Rules>(&offer.rules);
    QJsonObject json = rules != nullptr ? QJsonObject{{"rules", storage::writeRules(*rules)}}
                                        : storage::writeWarSetup(std::get<war::Setup>(offer.rules));
    json["id"] = offer.game.toString(QUuid::WithoutBraces);
    json["game"] = toQString(storage::allGames()[offer.rules.index()]->name());
    json["starter"] = offer.starter ? toQString(storage::kSeatNames[*offer.starter]) : "toss";
    json["seed"] = QString::number(static_cast<quint64>(offer.mapSeed));
    json["assistance"] = offer.assistance;
    return json;
}

Offer readOffer(const Field& json)
{
    Offer offer{.game = QUuid::fromString(toQString(json["id"].text())),
                .mapSeed = Seed{json["seed"].parsed(parseInteger<std::uint64_t>(json["seed"].text()),
                                                    "a 64-bit number in digits")},
                .assistance = json["assistance"].flag()};
    if (offer.game.isNull())
        json["id"].reject("a UUID");
    if (json["starter"].text() != "toss")
        offer.starter = json["starter"].choice(storage::kSeatNames);
    if (json["game"].parsed(storage::parseGame(json["game"].text()), "one of " + storage::listGames()) ==
        storage::kWar)
        offer.rules = storage::readWarSetup(json);
    else
        offer.rules = storage::readRules(json["rules"]);
    return offer;
}

QJsonObject writeRefuse(const Refuse& refuse)
{
    const Cause cause = refuse.why.cause;
    return {{"cause", cause == Cause::OtherVersion ? "version"
                      : cause == Cause::OutOfStep  ? "step"
                                                   : "message"},
            {"reason", refuse.why.detail.left(kMaxChatLength)}};
}

Refuse readRefuse(const Field& json)
{
    const std::string cause = json["cause"].text();
    return {{cause == "version" ? Cause::OtherVersion
             : cause == "step"  ? Cause::OutOfStep
                                : Cause::Refused,
             readLine(json["reason"], kMaxChatLength)}};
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
    case FrameType::Refuse: return readRefuse(json);
    }
    return {};
}

} // namespace

QByteArray encodeFrame(const Frame& frame)
{
    QJsonObject json =
        std::visit(Overloaded{[](const Hello& hello) { return writeHello(hello); },
                              [](const Offer& offer) { return writeOffer(offer); },
                              [](const Welcome& welcome) {
                                  return QJsonObject{{"key", QString::fromLatin1(welcome.key.toHex())}};
                              },
                              [](const Ack& ack) {
                                  return QJsonObject{{"got", ack.got}};
                              },
                              [](const Refuse& refuse) { return writeRefuse(refuse); },
                              [](const Numbered& numbered) { return writeMessage(numbered.message); },
                              [](const auto& /*bare*/) { return QJsonObject(); }},
                   frame);
    if (const auto* numbered = std::get_if<Numbered>(&frame))
        json["n"] = numbered->number;
    else
        json["type"] = toQString(kFrameNames[static_cast<FrameType>(frame.index())]);
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

Result<Frame, Failure> decodeFrame(const QByteArray& line)
{
    const QJsonDocument document = QJsonDocument::fromJson(line);
    if (!document.isObject())
        return Failure{Cause::BadMessage, "a line is not a JSON object"};
    try {
        return readFrame(Field(document.object()));
    } catch (const storage::ReadError& error) {
        if (error.cause == storage::ReadCause::TooNew)
            return Failure{Cause::OtherVersion};
        const bool misread = error.cause == storage::ReadCause::BadField;
        return Failure{misread ? Cause::BadMessage : Cause::UnplayableRules, describe(error)};
    }
}

} // namespace gridfire::net
