#include "battleship/record/battleship_text.h"

#include "battleship/ai/placement.h"

namespace gridfire::storage {
namespace {

std::optional<battleship::Rules> parseHouseRules(std::string_view text)
{
    constexpr std::size_t kFirstShip = 3;
    const auto words = splitWords(text, " \t,");
    if (words.size() <= kFirstShip)
        return std::nullopt;
    const auto width = parseInteger<int>(words[0]);
    const auto height = parseInteger<int>(words[1]);
    const auto contact = battleship::kContactNames.parse(words[2]);
    if (!width || !height || !contact)
        return std::nullopt;
    battleship::Rules rules{.board = {*width, *height}, .contact = *contact};
    for (std::size_t index = kFirstShip; index < words.size(); ++index) {
        const auto length = parseInteger<int>(words[index]);
        if (!length)
            return std::nullopt;
        rules.fleet.push_back(*length);
    }
    return rules;
}

} // namespace

std::optional<battleship::Answer> parseAnswer(std::string_view text)
{
    return lowercased(text) == "dead" ? battleship::Answer::Sunk : kAnswerNames.parse(text);
}

std::string answerText(const battleship::Shot& shot)
{
    return std::string(kAnswerNames[shot.answer]) + (shot.wreck ? ' ' + toText(shot.wreck->ship) : "");
}

std::string shotText(const battleship::Shot& shot)
{
    return toText(shot.cell) + ' ' + answerText(shot);
}

std::string volleyText(const battleship::Volley& volley, std::string_view separator)
{
    std::string text;
    for (const Cell cell : volley)
        text.append(text.empty() ? "" : separator).append(toText(cell));
    return text;
}

std::string_view explain(battleship::Refusal refusal)
{
    using battleship::Refusal;
    switch (refusal) {
    case Refusal::OffBoard: return "the cell is off the board";
    case Refusal::AlreadyShot: return "the cell was already shot";
    case Refusal::KnownWater: return "the cell is known water, beside a sunk ship";
    case Refusal::NotYourTurn: return "it is the other seat's turn";
    case Refusal::GameOver: return "the game is over";
    case Refusal::WrongCount: return "a salvo has a shot for each ship afloat, and any other move has one";
    case Refusal::CalledTwice: return "a cell is called twice";
    }
    return {};
}

std::string_view explain(battleship::PlacementFault fault)
{
    using battleship::PlacementFault;
    switch (fault) {
    case PlacementFault::OffBoard: return "a ship is off the board";
    case PlacementFault::Overlapping: return "two ships overlap";
    case PlacementFault::Touching: return "two ships touch";
    case PlacementFault::WrongShips: return "the ships are not those of the rules, in their order";
    }
    return {};
}

std::string explain(battleship::RulesFault fault)
{
    using battleship::RulesFault;
    switch (fault) {
    case RulesFault::BoardSize:
        return "a board is " + std::to_string(battleship::kMinBoardSide) + " to " +
               std::to_string(battleship::kMaxBoardSide) + " cells each way";
    case RulesFault::ShipCount: return "a fleet is 1 to " + std::to_string(battleship::kMaxShips) + " ships";
    case RulesFault::ShipLength:
        return "a ship is 1 to " + std::to_string(battleship::kMaxShipLength) + " cells long";
    case RulesFault::ShipLongerThanBoard: return "a ship is longer than the board";
    }
    return {};
}

Result<battleship::Rules, std::string> parseRules(std::string_view text)
{
    const auto preset = battleship::kPresetNames.parse(text);
    if (const auto named = preset ? presetRules(*preset) : std::nullopt)
        return *named;

    const auto rules = parseHouseRules(text);
    if (!rules)
        return std::string("expected russian, classic, or WIDTH HEIGHT touch|apart 4,3,3");
    if (const auto fault = checkRules(*rules))
        return explain(*fault);
    const battleship::Fit fit = checkFit(*rules);
    if (fit == battleship::Fit::CannotFit)
        return std::string("the fleet does not fit on the board");
    if (fit == battleship::Fit::TooCrowded)
        return std::string("the fleet is too crowded: no layout was found");
    return *rules;
}

std::string rulesText(const battleship::Rules& rules)
{
    if (const auto preset = presetOf(rules); preset != battleship::Preset::House)
        return std::string(battleship::kPresetNames[preset]);
    std::string text = std::to_string(rules.board.width) + ' ' + std::to_string(rules.board.height) + ' ' +
                       std::string(battleship::kContactNames[rules.contact]);
    for (int slot = 0; slot < rules.shipCount(); ++slot)
        text += (slot == 0 ? ' ' : ',') + std::to_string(rules.fleet[slot]);
    return text;
}

} // namespace gridfire::storage
