#include "net/message_json.h"

#include "battleship/record/body_json.h"
#include "battleship/record/move_text.h"
#include "common/notation.h"
#include "common/overloaded.h"
#include "net/limits.h"
#include "record/record.h"
#include "war/rules/notation.h"

namespace gridfire::net {
namespace {

using storage::Field;
using storage::toQString;

/// In the order of Message's alternatives.
enum class MessageType {
    Ready,
    Fire,
    Answers,
    Reveal,
    Orders,
    Commit,
    Number,
    Surrender,
    Over,
    Chat,
    Rematch,
    Abandon,
    Foul
};
constexpr Names<MessageType, std::variant_size_v<Message>> kMessageNames{
    {"ready", "fire", "answers", "reveal", "orders", "commit", "number", "surrender", "over", "chat",
     "rematch", "abandon", "foul"}};

template <class Item, class Write>
QJsonArray writeEach(const std::vector<Item>& items, Write write)
{
    QJsonArray json;
    for (const Item& item : items)
        json.append(toQString(write(item)));
    return json;
}

template <class Parse>
auto readEach(const Field& field, int most, Parse parse, std::string_view expected)
{
    std::vector<typename decltype(parse(""))::value_type> items;
    for (const Field& item : field.items(most))
        items.push_back(item.parsed(parse(item.text()), expected));
    if (items.empty())
        field.reject("at least one entry");
    return items;
}

std::optional<battleship::Shot> parseShot(std::string_view text)
{
    const auto words = splitWords(text);
    const auto cell = words.size() >= 2 ? parseCell(words[0]) : std::nullopt;
    const auto answer = cell ? storage::kAnswerNames.parse(words[1]) : std::nullopt;
    if (!answer || words.size() != (answer == battleship::Answer::Sunk ? 4U : 2U))
        return std::nullopt;
    if (answer != battleship::Answer::Sunk)
        return battleship::Shot{*cell, *answer};
    const auto ship = battleship::parseShip(words[2]);
    const auto slot = parseInteger<int>(words[3]);
    if (!ship || !slot || *slot < 0 || *slot >= battleship::kMaxShips)
        return std::nullopt;
    return battleship::Shot{*cell, *answer, battleship::Wreck{*ship, *slot}};
}

QString readDigest(const Field& field)
{
    return QString::fromLatin1(field.hex(kSecretBytes).toHex());
}

Reveal readReveal(const Field& json)
{
    Reveal reveal{
        readEach(json["ships"], battleship::kMaxShips, battleship::parseShip, "a ship such as B5v3")};
    std::ranges::copy(json["salt"].hex(static_cast<int>(reveal.salt.size())), reveal.salt.begin());
    return reveal;
}

} // namespace

std::string shotText(const battleship::Shot& shot)
{
    const std::string text = toText(shot.cell) + ' ' + std::string(storage::kAnswerNames[shot.answer]);
    return shot.wreck ? text + ' ' + toText(shot.wreck->ship) + ' ' + std::to_string(shot.wreck->slot) : text;
}

QString readLine(const Field& field, int longest)
{
    const QString text = toQString(field.text());
    if (text.size() > longest)
        field.reject("at most " + std::to_string(longest) + " characters");
    return storage::oneLine(text);
}

QJsonObject writeMessage(const Message& message)
{
    const auto text = [](const auto& item) { return toText(item); };
    QJsonObject json = std::visit(
        Overloaded{[](const Ready& ready) {
                       return QJsonObject{{"digest", ready.digest}};
                   },
                   [](const Fire& fire) {
                       return QJsonObject{{"targets", storage::writeCells(fire.targets)}};
                   },
                   [](const Answers& answers) {
                       return QJsonObject{{"shots", writeEach(answers.shots, shotText)}};
                   },
                   [&](const Reveal& reveal) {
                       return QJsonObject{{"ships", writeEach(reveal.ships, text)},
                                          {"salt", storage::toHex(reveal.salt)}};
                   },
                   [&](const Orders& orders) {
                       return QJsonObject{{"moves", writeEach(orders.moves, text)}};
                   },
                   [](const Commit& commit) {
                       return QJsonObject{{"digest", commit.digest}};
                   },
                   [](const Number& number) {
                       return QJsonObject{{"value", QString::fromLatin1(number.value.toHex())},
                                          {"next", number.next}};
                   },
                   [](const Surrender& surrender) {
                       return QJsonObject{{"after", surrender.after}};
                   },
                   [](const Chat& chat) {
                       return QJsonObject{{"text", chat.text}};
                   },
                   [](const Over&) { return QJsonObject(); }, [](const Rematch&) { return QJsonObject(); },
                   [](const Abandon&) { return QJsonObject(); },
                   [](const Foul& foul) {
                       return QJsonObject{{"finding", toQString(storage::kFindingNames[foul.finding])}};
                   }},
        message);
    json["type"] = toQString(kMessageNames[static_cast<MessageType>(message.index())]);
    return json;
}

Message readMessage(const Field& json)
{
    switch (json["type"].choice(kMessageNames)) {
    case MessageType::Ready: return Ready{readDigest(json["digest"])};
    case MessageType::Fire:
        return Fire{readEach(json["targets"], battleship::kMaxShips, parseCell, "a cell such as B7")};
    case MessageType::Answers:
        return Answers{
            readEach(json["shots"], battleship::kMaxShips, parseShot, "an answer such as B7 miss")};
    case MessageType::Reveal: return readReveal(json);
    case MessageType::Orders:
        return Orders{
            readEach(json["moves"], kMaxOrdersPerMessage, war::parseMove, "an order such as move B1 C3")};
    case MessageType::Commit: return Commit{readDigest(json["digest"])};
    case MessageType::Number: return Number{json["value"].hex(kSecretBytes), readDigest(json["next"])};
    case MessageType::Surrender: return Surrender{json["after"].integer(0, storage::kMaxMoves)};
    case MessageType::Over: return Over{};
    case MessageType::Chat: return Chat{readLine(json["text"], kMaxChatLength)};
    case MessageType::Rematch: return Rematch{};
    case MessageType::Abandon: return Abandon{};
    case MessageType::Foul: return Foul{json["finding"].choice(storage::kFindingNames)};
    }
    return {};
}

} // namespace gridfire::net
