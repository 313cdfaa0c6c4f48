#include "net/frame.h"

#include "common/overloaded.h"
#include "net/limits.h"

#include <QJsonDocument>

namespace gridfire::net {
namespace {

using storage::Field;
using storage::toQString;

enum class FrameType { Hello, Offer, Accept, Decline, Welcome, Ack, Ping, Refuse };
constexpr Names<FrameType, 8> kFrameNames{
    {"hello", "offer", "accept", "decline", "welcome", "ack", "ping", "refuse"}};

constexpr int kMaxFeatures = 100;
constexpr int kMaxRestarts = 1'000'000;

QJsonObject writeHello(const Hello& hello)
{
    const Receipt& receipt = hello.receipt;
    QJsonObject json{{"protocol", kProtocolVersion},
                     {"revisions", hello.from.revisions},
                     {"features", QJsonArray::fromStringList(hello.from.features)},
                     {"name", hello.from.who.name},
                     {"computer", hello.from.who.computer},
                     {"got", receipt.got},
                     {"seen", receipt.seen.count}};
    if (!receipt.seen.digest.isEmpty())
        json["digest"] = QString::fromLatin1(receipt.seen.digest.toHex());
    if (receipt.restart.count > 0) {
        json["restarts"] = receipt.restart.count;
        json["older"] = toQString(storage::kSeatNames[receipt.restart.older]);
    }
    return json;
}

Receipt readReceipt(const Field& json)
{
    const int got = json["got"].integer();
    Receipt receipt{got, {json["seen"].present() ? json["seen"].integer(got) : got}};
    if (json["digest"].present())
        receipt.seen.digest = json["digest"].hex(kSecretBytes);
    if (json["restarts"].present())
        receipt.restart = {json["restarts"].integer(1, kMaxRestarts),
                           json["older"].choice(storage::kSeatNames)};
    return receipt;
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
    return {from, readReceipt(json)};
}

QJsonObject writeRefuse(const Refuse& refuse)
{
    const Cause cause = refuse.why.cause;
    return {{"cause", cause == Cause::OtherVersion ? "version"
                      : cause == Cause::OutOfStep  ? "step"
                                                   : "message"},
            {"reason", splitBetweenCharacters(refuse.why.detail, kMaxChatLength).value(0)}};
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
        return readFrame(Field::exact(document.object()));
    } catch (const storage::ReadError& error) {
        if (error.cause == storage::ReadCause::TooNew)
            return Failure{Cause::OtherVersion};
        return Failure{Cause::BadMessage, describe(error)};
    }
}

} // namespace gridfire::net
