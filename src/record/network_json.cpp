#include "record/network_json.h"

#include "record/record.h"

namespace gridfire::storage {
namespace {

constexpr int kSecretBytes = 32;
constexpr int kMostMessages = 1'000'000'000;

constexpr std::array<std::pair<const char*, bool Exchange::*>, 8> kExchangeSwitches{{
    {"begun", &Exchange::begun},
    {"toss_due", &Exchange::tossDue},
    {"number_shown", &Exchange::numberShown},
    {"fleet_sealed", &Exchange::fleetSealed},
    {"call_sent", &Exchange::callSent},
    {"end_told", &Exchange::endTold},
    {"end_heard", &Exchange::endHeard},
    {"end_shared", &Exchange::endShared},
}};

QString textOrEmpty(const Field& field)
{
    return field.present() ? oneLine(toQString(field.text())) : QString();
}

QByteArray readSecret(const Field& field)
{
    return field.text().empty() ? QByteArray() : field.hex(kSecretBytes);
}

QJsonObject writeSeating(const Seating& seating)
{
    QJsonArray lines;
    for (const QByteArray& line : seating.unacknowledged)
        lines.append(QString::fromUtf8(line));
    return {{"address", seating.address},
            {"port", seating.port},
            {"code", seating.code},
            {"code_spent", seating.codeSpent},
            {"identity", seating.identity.toString(QUuid::WithoutBraces)},
            {"key", QString::fromLatin1(seating.key.toHex())},
            {"received", seating.received},
            {"acknowledged", seating.acknowledged},
            {"unacknowledged", lines}};
}

Seating readSeating(const Field& field)
{
    Seating seating{.address = textOrEmpty(field["address"]),
                    .port =
                        static_cast<quint16>(field["port"].integer(0, std::numeric_limits<quint16>::max())),
                    .code = textOrEmpty(field["code"]),
                    .codeSpent = field["code_spent"].flag(),
                    .identity = QUuid::fromString(textOrEmpty(field["identity"])),
                    .key = readSecret(field["key"]),
                    .received = field["received"].integer(0, kMostMessages),
                    .acknowledged = field["acknowledged"].integer(0, kMostMessages)};
    for (const Field& line : field["unacknowledged"].items(kMaxMoves))
        seating.unacknowledged << QByteArray::fromStdString(line.text());
    return seating;
}

QJsonObject writeExchange(const Exchange& exchange)
{
    QJsonObject json{{"luck_secret", QString::fromLatin1(exchange.luckSecret.toHex())},
                     {"draws", exchange.draws},
                     {"their_number_digest", exchange.theirNumberDigest},
                     {"moves_shared", exchange.movesShared}};
    for (const auto& [key, member] : kExchangeSwitches)
        json[key] = exchange.*member;
    return json;
}

Exchange readExchange(const Field& field, int moveCount)
{
    Exchange exchange{.luckSecret = readSecret(field["luck_secret"]),
                      .draws = field["draws"].integer(0, kMaxMoves),
                      .theirNumberDigest = textOrEmpty(field["their_number_digest"]),
                      .movesShared = field["moves_shared"].integer(0, moveCount)};
    for (const auto& [key, member] : kExchangeSwitches)
        exchange.*member = field[key].flag();
    return exchange;
}

} // namespace

QJsonObject writeNetworkGame(const NetworkGame& game)
{
    QJsonObject json{{"protocol", toQString(kProtocolNames[game.protocol])},
                     {"assistance", game.assistance},
                     {"closed", game.closed},
                     {"finding", toQString(kFindingNames[game.fairPlay.finding])}};
    if (game.fairPlay.move > 0)
        json["move"] = game.fairPlay.move;
    for (const auto& [key, text] : {std::pair{"said", game.fairPlay.said},
                                    {"truth", game.fairPlay.truth},
                                    {"fleet_digest", game.fleetDigest},
                                    {"fleet_opening", game.fleetOpening}}) {
        if (!text.isEmpty())
            json[key] = text;
    }
    if (game.seating) {
        json["seating"] = writeSeating(*game.seating);
        json["exchange"] = writeExchange(game.exchange);
    }
    return json;
}

NetworkGame readNetworkGame(const Field& field, int moveCount)
{
    NetworkGame game{.protocol = field["protocol"].choice(kProtocolNames),
                     .assistance = field["assistance"].flag(),
                     .closed = field["closed"].flag(),
                     .fairPlay = {field["finding"].choice(kFindingNames),
                                  field["move"].present() ? field["move"].integer() : 0,
                                  textOrEmpty(field["said"]), textOrEmpty(field["truth"])},
                     .fleetDigest = textOrEmpty(field["fleet_digest"]),
                     .fleetOpening = textOrEmpty(field["fleet_opening"])};
    if (field["seating"].present()) {
        game.seating = readSeating(field["seating"]);
        game.exchange = readExchange(field["exchange"], moveCount);
    }
    return game;
}

} // namespace gridfire::storage
