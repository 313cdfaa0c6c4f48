#include "battleship/network/messages.h"

#include "battleship/record/battleship_text.h"
#include "battleship/record/body_json.h"

namespace gridfire::net {

std::string writeShot(const battleship::Shot& shot)
{
    return storage::shotText(shot) + (shot.wreck ? ' ' + std::to_string(shot.wreck->slot) : "");
}

std::optional<battleship::Shot> parseShot(std::string_view text, bool fromProver)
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
    if (!ship || !slot || *slot < (fromProver ? 0 : kAnySlot) || *slot >= battleship::kMaxShips)
        return std::nullopt;
    return battleship::Shot{*cell, *answer, battleship::Wreck{*ship, *slot}};
}

Message toMessage(const BattleMessage& message)
{
    if (const auto* ready = std::get_if<Ready>(&message))
        return GameMessage{{{"type", "ready"}, {"digest", ready->digest}}};
    if (const auto* fire = std::get_if<Fire>(&message))
        return GameMessage{{{"type", "fire"}, {"targets", storage::writeCells(fire->targets)}}};
    if (const auto* answers = std::get_if<Answers>(&message))
        return GameMessage{{{"type", "answers"}, {"shots", writeEach(answers->shots, writeShot)}}};
    const auto& reveal = std::get<Reveal>(message);
    const auto ships = writeEach(reveal.ships, [](const battleship::Ship& ship) { return toText(ship); });
    return GameMessage{{{"type", "reveal"}, {"ships", ships}, {"salt", storage::toHex(reveal.salt)}}};
}

std::optional<BattleMessage> readBattleMessage(const Message& message, bool fromProver)
{
    const auto* own = std::get_if<GameMessage>(&message);
    if (own == nullptr)
        return std::nullopt;
    const auto json = storage::Field::exact(own->json);
    const std::string type = json["type"].text();
    const auto shot = [fromProver](std::string_view text) { return parseShot(text, fromProver); };
    if (type == "ready")
        return Ready{fromProver ? readDigest(json["digest"]) : QString()};
    if (type == "fire")
        return Fire{readEach(json["targets"], battleship::kMaxShips, parseCell, "a cell such as B7")};
    if (type == "answers")
        return Answers{readEach(json["shots"], battleship::kMaxShips, shot, "an answer such as B7 miss")};
    if (type != "reveal")
        return std::nullopt;
    battleship::Fleet ships;
    if (fromProver || !json["ships"].array().isEmpty())
        ships = readEach(json["ships"], battleship::kMaxShips, battleship::parseShip, "a ship such as B5v3");
    return Reveal{ships, readSalt(json["salt"])};
}

} // namespace gridfire::net
