#include "record/network_json.h"

#include "record/record.h"

namespace gridfire::storage {
namespace {

constexpr int kSecretBytes = 32;
constexpr int kMostMessages = 1'000'000'000;

constexpr std::array<std::pair<const char*, bool GameProgress::*>, 4> kProgressSwitches{{
    {"fleet_sealed", &GameProgress::sealSent},
    {"call_sent", &GameProgress::callSent},
    {"end_told", &GameProgress::endSent},
    {"end_heard", &GameProgress::endReceived},
}};

QString textOrEmpty(const Field& field)
{
    return field.present() ? oneLine(toQString(field.text())) : QString();
}

QString writeSecret(const QByteArray& secret)
{
    return QString::fromLatin1(secret.toHex());
}

QByteArray readSecret(const Field& field)
{
    return textOrEmpty(field).isEmpty() ? QByteArray() : field.hex(kSecretBytes);
}

constexpr std::array<std::pair<const char*, QByteArray SavedLetters::*>, 3> kLetterBytes{{
    {"friend_keys", &SavedLetters::friendKeys},
    {"friend_greeting", &SavedLetters::friendGreeting},
    {"arrived", &SavedLetters::arrived},
}};

QJsonObject writeLetters(const SavedLetters& letters)
{
    QJsonObject json{{"relays", QJsonArray::fromStringList(letters.relays)},
                     {"invitation", letters.invitation},
                     {"friend_holds", letters.friendHolds},
                     {"letter", letters.letter},
                     {"more", letters.more},
                     {"unsent", letters.unsent},
                     {"owes_receipt", letters.owesReceipt},
                     {"friend_pastes", letters.friendPastes}};
    for (const auto& [key, member] : kLetterBytes)
        json[key] = QString::fromLatin1((letters.*member).toBase64());
    return json;
}

SavedLetters readLetters(const Field& field)
{
    constexpr int kMostRelays = 100;
    SavedLetters letters{.invitation = textOrEmpty(field["invitation"]),
                         .friendHolds = field["friend_holds"].integer(0, kMaxRecordBytes),
                         .letter = textOrEmpty(field["letter"]),
                         .more = field["more"].flag(),
                         .unsent = field["unsent"].flag(),
                         .owesReceipt = field["owes_receipt"].flag(),
                         .friendPastes = field["friend_pastes"].flag()};
    for (const Field& relay : field["relays"].items(kMostRelays))
        letters.relays << textOrEmpty(relay);
    for (const auto& [key, member] : kLetterBytes)
        letters.*member = QByteArray::fromBase64(textOrEmpty(field[key]).toLatin1());
    return letters;
}

QJsonObject writeLink(const SavedLink& link)
{
    const SavedMessages& messages = link.messages;
    QJsonArray lines;
    for (const QByteArray& line : messages.unacknowledged)
        lines.append(QString::fromUtf8(line));
    QJsonObject json{{"address", link.address},
                     {"port", link.port},
                     {"code", link.code},
                     {"code_spent", link.codeSpent},
                     {"identity", link.identity.toString(QUuid::WithoutBraces)},
                     {"key", writeSecret(link.key)},
                     {"received", messages.received.count},
                     {"received_digest", writeSecret(messages.received.digest)},
                     {"acknowledged", messages.acknowledged.count},
                     {"acknowledged_digest", writeSecret(messages.acknowledged.digest)},
                     {"unacknowledged", lines},
                     {"restarts", messages.restart.count},
                     {"older", toQString(kSeatNames[messages.restart.older])}};
    if (link.letters)
        json["letters"] = writeLetters(*link.letters);
    return json;
}

SavedMessages readMessages(const Field& field)
{
    SavedMessages messages{
        .received = {field["received"].integer(0, kMostMessages), readSecret(field["received_digest"])},
        .acknowledged = {field["acknowledged"].integer(0, kMostMessages),
                         readSecret(field["acknowledged_digest"])}};
    for (const Field& line : field["unacknowledged"].items(kMaxMoves))
        messages.unacknowledged << QByteArray::fromStdString(line.text());
    if (field["restarts"].present())
        messages.restart = {field["restarts"].integer(0, kMostMessages), field["older"].choice(kSeatNames)};
    return messages;
}

SavedLink readLink(const Field& field)
{
    return {.address = textOrEmpty(field["address"]),
            .port = static_cast<quint16>(field["port"].integer(0, std::numeric_limits<quint16>::max())),
            .code = textOrEmpty(field["code"]),
            .codeSpent = field["code_spent"].flag(),
            .identity = QUuid::fromString(textOrEmpty(field["identity"])),
            .key = readSecret(field["key"]),
            .messages = readMessages(field),
            .letters =
                field["letters"].present() ? std::optional(readLetters(field["letters"])) : std::nullopt};
}

QJsonObject writeProgress(const NetworkGame& game)
{
    QJsonArray chat;
    for (const ChatLine& line : game.chat)
        chat.append(QJsonObject{{"own", line.own}, {"text", line.text}});
    QJsonObject json{{"stage", toQString(kStageNames[game.stage])},
                     {"luck_secret", writeSecret(game.draws.secret)},
                     {"draws", game.draws.count},
                     {"number_shown", game.draws.shown},
                     {"their_number_digest", game.draws.theirDigest},
                     {"toss_due", game.draws.tossDue},
                     {"moves_shared", game.progress.movesShared},
                     {"left", game.left},
                     {"request", QString::fromUtf8(game.request)},
                     {"chat", chat}};
    for (const auto& [key, member] : kProgressSwitches)
        json[key] = game.progress.*member;
    return json;
}

/// Release 1.1.0 named no stage.
Stage stageOfVersion2(const Field& field, const Draws& draws)
{
    if (field["begun"].flag())
        return Stage::Playing;
    if (draws.secret.isEmpty())
        return Stage::Inviting;
    return draws.shown ? Stage::Tossing : Stage::Committing;
}

void readProgress(const Field& field, int moveCount, NetworkGame& game)
{
    game.draws = {.secret = readSecret(field["luck_secret"]),
                  .count = field["draws"].integer(0, kMaxMoves),
                  .shown = field["number_shown"].flag(),
                  .theirDigest = textOrEmpty(field["their_number_digest"]),
                  .tossDue = field["toss_due"].flag()};
    game.stage =
        field["stage"].present() ? field["stage"].choice(kStageNames) : stageOfVersion2(field, game.draws);
    game.progress.movesShared = field["moves_shared"].integer(0, moveCount);
    for (const auto& [key, member] : kProgressSwitches)
        game.progress.*member = field[key].flag();
    game.left = field["left"].flag();
    game.request = textOrEmpty(field["request"]).toUtf8();
    if (!field["chat"].present())
        return;
    for (const Field& line : field["chat"].items(kChatLinesKept))
        game.chat.push_back({line["own"].flag(), textOrEmpty(line["text"])});
}

} // namespace

QJsonObject writeNetworkGame(const NetworkGame& game)
{
    QJsonObject json{{"protocol", toQString(kProtocolNames[game.protocol])},
                     {"assistance", game.assistance},
                     {"closed", game.closed()},
                     {"finding", toQString(kFindingNames[game.fairPlay.finding])}};
    if (game.bothSurrendered)
        json["both_surrendered"] = true;
    if (game.fairPlay.move > 0)
        json["move"] = game.fairPlay.move;
    for (const auto& [key, text] : {std::pair{"said", game.fairPlay.said},
                                    {"truth", game.fairPlay.truth},
                                    {"fleet_digest", game.fleetDigest},
                                    {"fleet_opening", game.fleetOpening}}) {
        if (!text.isEmpty())
            json[key] = text;
    }
    if (game.link) {
        json["seating"] = writeLink(*game.link);
        json["exchange"] = writeProgress(game);
    }
    return json;
}

NetworkGame readNetworkGame(const Field& field, int moveCount)
{
    NetworkGame game{.protocol = field["protocol"].choice(kProtocolNames),
                     .assistance = field["assistance"].flag(),
                     .bothSurrendered = field["both_surrendered"].flag(),
                     .fairPlay = {field["finding"].choice(kFindingNames),
                                  field["move"].present() ? field["move"].integer() : 0,
                                  textOrEmpty(field["said"]), textOrEmpty(field["truth"])},
                     .fleetDigest = textOrEmpty(field["fleet_digest"]),
                     .fleetOpening = textOrEmpty(field["fleet_opening"])};
    if (field["seating"].present()) {
        game.link = readLink(field["seating"]);
        readProgress(field["exchange"], moveCount, game);
    }
    if (field["closed"].flag() && !game.closed())
        game.stage = Stage::Closed;
    return game;
}

} // namespace gridfire::storage
