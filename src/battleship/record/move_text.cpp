#include "battleship/record/move_text.h"

#include "common/notation.h"
#include "record/record.h"

namespace gridfire::storage {

std::optional<battleship::Answer> parseAnswer(std::string_view text)
{
    return lowercased(text) == "dead" ? battleship::Answer::Sunk : kAnswerNames.parse(text);
}

std::string moveText(const battleship::Event& event)
{
    std::string text(kSeatNames[event.seat]);
    if (event.isSurrender())
        return text + " surrender";
    for (const battleship::Shot& shot : event.shots)
        text += ' ' + toText(shot.cell) + ' ' + std::string(kAnswerNames[shot.answer]) + ',';
    text.pop_back();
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

} // namespace gridfire::storage
