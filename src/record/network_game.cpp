#include "record/network_game.h"

#include "record/json_field.h"
#include "record/record.h"

namespace gridfire::storage {
namespace {

QString textOrEmpty(const Field& field)
{
    return field.present() ? oneLine(toQString(field.text())) : QString();
}

// Each list of keys below is gone through by a KeyWriter to save, and by a KeyReader to load.
struct KeyWriter {
    QJsonObject& json;

    void flag(const char* key, bool value) const { json[key] = value; }
    void count(const char* key, int value, int /*most*/) const { json[key] = value; }
    void text(const char* key, const QString& value) const { json[key] = value; }
    void secret(const char* key, const QByteArray& value) const { text(key, hexText(value)); }
    void bytes(const char* key, const QByteArray& value) const { json[key] = QString(value.toBase64()); }
};

struct KeyReader {
    const Field& json;

    void flag(const char* key, bool& value) const { value = json[key].flag(); }
    void count(const char* key, int& value, int most) const { value = json[key].integer(0, most); }
    void text(const char* key, QString& value) const { value = textOrEmpty(json[key]); }
    void secret(const char* key, QByteArray& value) const
    {
        constexpr int kSecretBytes = 32;
        value = textOrEmpty(json[key]).isEmpty() ? QByteArray() : json[key].hex(kSecretBytes);
    }
    void bytes(const char* key, QByteArray& value) const
    {
        value = QByteArray::fromBase64(textOrEmpty(json[key]).toLatin1());
    }
};

constexpr int kMostMessages = 1'000'000'000;

void keysOfLetters(const auto& keys, auto& letters)
{
    keys.text("invitation", letters.invitation);
    keys.count("friend_holds", letters.friendHolds, kMaxRecordBytes);
    keys.text("letter", letters.letter);
    keys.flag("more", letters.more);
    keys.flag("unsent", letters.unsent);
    keys.flag("owes_receipt", letters.owesReceipt);
    keys.flag("friend_pastes", letters.friendPastes);
    keys.bytes("friend_keys", letters.friendKeys);
    keys.bytes("friend_greeting", letters.friendGreeting);
    keys.bytes("arrived", letters.arrived);
}

void keysOfLink(const auto& keys, auto& link)
{
    keys.text("address", link.address);
    keys.text("code", link.code);
    keys.flag("code_spent", link.codeSpent);
    keys.secret("key", link.key);
    keys.count("received", link.messages.received.count, kMostMessages);
    keys.secret("received_digest", link.messages.received.digest);
    keys.count("acknowledged", link.messages.acknowledged.count, kMostMessages);
    keys.secret("acknowledged_digest", link.messages.acknowledged.digest);
}

void keysOfProgress(const auto& keys, auto& game, int moveCount)
{
    keys.secret("luck_secret", game.draws.secret);
    keys.count("draws", game.draws.count, kMaxMoves);
    keys.flag("number_shown", game.draws.shown);
    keys.text("their_number_digest", game.draws.theirDigest);
    keys.flag("toss_due", game.draws.tossDue);
    keys.count("moves_shared", game.progress.movesShared, moveCount);
    keys.flag("fleet_sealed", game.progress.sealSent);
    keys.flag("call_sent", game.progress.callSent);
    keys.flag("end_told", game.progress.endSent);
    keys.flag("end_heard", game.progress.endReceived);
    keys.flag("left", game.left);
}

QJsonObject writeLink(const SavedLink& link)
{
    const auto lineText = [](const QByteArray& line) { return QString::fromUtf8(line); };
    QJsonObject json{{"port", link.port},
                     {"identity", link.identity.toString(QUuid::WithoutBraces)},
                     {"unacknowledged", arrayOf(link.messages.unacknowledged, lineText)},
                     {"restarts", link.messages.restart.count},
                     {"older", toQString(kSeatNames[link.messages.restart.older])}};
    keysOfLink(KeyWriter{json}, link);
    if (link.letters) {
        QJsonObject letters{{"relays", QJsonArray::fromStringList(link.letters->relays)}};
        keysOfLetters(KeyWriter{letters}, *link.letters);
        json["letters"] = letters;
    }
    return json;
}

SavedLink readLink(const Field& field)
{
    constexpr int kMostRelays = 100;
    SavedLink link{.port = static_cast<quint16>(field["port"].integer(0, UINT16_MAX)),
                   .identity = QUuid::fromString(textOrEmpty(field["identity"]))};
    keysOfLink(KeyReader{field}, link);
    for (const Field& line : field["unacknowledged"].items(kMaxMoves))
        link.messages.unacknowledged << QByteArray::fromStdString(line.text());
    if (field["restarts"].present())
        link.messages.restart = {field["restarts"].integer(0, kMostMessages),
                                 field["older"].choice(kSeatNames)};
    if (const Field letters = field["letters"]; letters.present()) {
        keysOfLetters(KeyReader{letters}, link.letters.emplace());
        for (const Field& relay : letters["relays"].items(kMostRelays))
            link.letters->relays << textOrEmpty(relay);
    }
    return link;
}

} // namespace

QJsonObject writeNetworkGame(const NetworkGame& game)
{
    const auto unlessEmpty = [](const QString& text) { return onlyIf(!text.isEmpty(), text); };
    QJsonObject json{{"protocol", toQString(kProtocolNames[game.protocol])},
                     {"assistance", game.assistance},
                     {"closed", game.closed()},
                     {"finding", toQString(kFindingNames[game.fairPlay.finding])},
                     {"both_surrendered", onlyIf(game.bothSurrendered)},
                     {"move", onlyIf(game.fairPlay.move > 0, game.fairPlay.move)},
                     {"said", unlessEmpty(game.fairPlay.said)},
                     {"truth", unlessEmpty(game.fairPlay.truth)},
                     {"fleet_digest", unlessEmpty(game.fleetDigest)},
                     {"fleet_opening", unlessEmpty(game.fleetOpening)}};
    if (!game.link)
        return json;
    const auto writeLine = [](const ChatLine& line) {
        return QJsonObject{{"own", line.own}, {"text", line.text}};
    };
    QJsonObject exchange{{"stage", toQString(kStageNames[game.stage])},
                         {"request", QString::fromUtf8(game.request)},
                         {"chat", arrayOf(game.chat, writeLine)}};
    keysOfProgress(KeyWriter{exchange}, game, kMaxMoves);
    json["seating"] = writeLink(*game.link);
    json["exchange"] = exchange;
    return json;
}

NetworkGame readNetworkGame(const Field& field, int moveCount)
{
    NetworkGame game{.protocol = field["protocol"].choice(kProtocolNames),
                     .assistance = field["assistance"].flag(),
                     .bothSurrendered = field["both_surrendered"].flag(),
                     .fairPlay = {field["finding"].choice(kFindingNames),
                                  field["move"].optionalInteger().value_or(0), textOrEmpty(field["said"]),
                                  textOrEmpty(field["truth"])},
                     .fleetDigest = textOrEmpty(field["fleet_digest"]),
                     .fleetOpening = textOrEmpty(field["fleet_opening"])};
    if (field["seating"].present()) {
        game.link = readLink(field["seating"]);
        const Field exchange = field["exchange"];
        keysOfProgress(KeyReader{exchange}, game, moveCount);
        game.stage = exchange["stage"].choice(kStageNames);
        game.request = textOrEmpty(exchange["request"]).toUtf8();
        if (exchange["chat"].present()) {
            for (const Field& line : exchange["chat"].items(kChatLinesKept))
                game.chat.push_back({line["own"].flag(), textOrEmpty(line["text"])});
        }
    }
    if (field["closed"].flag() && !game.closed())
        game.stage = Stage::Closed;
    return game;
}

} // namespace gridfire::storage
