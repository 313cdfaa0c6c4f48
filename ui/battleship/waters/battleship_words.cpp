#include "ui/battleship/waters/battleship_words.h"

#include "ui/board/cell_names.h"
#include "ui/kit/widgets/widgets.h"

namespace gridfire::ui::battleship_view {

QString BattleshipWords::title()
{
    //: The game, not the ship.
    return tr("Battleship");
}

BattleshipWords::Term BattleshipWords::term(battleship::Preset preset)
{
    using enum battleship::Preset;
    switch (preset) {
    case Russian: return {tr("Russian rules"), tr("Ten ships, 4 to 1 cells long, that never touch.")};
    case Classic: return {tr("Classic rules"), tr("Five ships, 5 to 2 cells long, that may touch.")};
    case House: return {tr("House rules"), tr("Your own board and fleet.")};
    }
    return {};
}

BattleshipWords::Term BattleshipWords::term(battleship::TurnRule rule)
{
    using enum battleship::TurnRule;
    switch (rule) {
    case Alternate: return {tr("One shot each"), tr("One shot a turn, hit or miss.")};
    case AgainOnHit: return {tr("Again on a hit"), tr("Keep firing until you miss.")};
    case AgainUntilSunk: return {tr("Again until sunk"), tr("Keep firing until you miss or sink a ship.")};
    case Salvo: return {tr("Salvo"), tr("Fire a volley each turn: one shot for each ship you have afloat.")};
    }
    return {};
}

BattleshipWords::Term BattleshipWords::term(battleship::Contact contact)
{
    if (contact == battleship::Contact::Touch)
        return {tr("May touch"), tr("Ships may touch.")};
    return {tr("Keep apart"), tr("Ships never touch, not even at a corner.")};
}

QString BattleshipWords::explain(battleship::RulesFault fault)
{
    switch (fault) {
    case battleship::RulesFault::BoardSize:
        return tr("The board must be %1 to %2 cells each way.")
            .arg(QString::number(battleship::kMinBoardSide), QString::number(battleship::kMaxBoardSide));
    case battleship::RulesFault::ShipCount:
        return tr("A fleet has from 1 to %1 ships.").arg(battleship::kMaxShips);
    case battleship::RulesFault::ShipLength:
        return tr("A ship is from 1 to %1 cells long.").arg(battleship::kMaxShipLength);
    case battleship::RulesFault::ShipLongerThanBoard: return tr("The longest ship is longer than the board.");
    }
    return {};
}

QString BattleshipWords::explain(battleship::PlacementFault fault)
{
    switch (fault) {
    case battleship::PlacementFault::OffBoard: return tr("It would be off the board.");
    case battleship::PlacementFault::Overlapping: return tr("It would overlap another ship.");
    case battleship::PlacementFault::Touching: return tr("It would touch another ship.");
    case battleship::PlacementFault::WrongShips: return tr("It is not a ship of this fleet.");
    }
    return {};
}

QString BattleshipWords::explain(battleship::Refusal refusal, Cell cell)
{
    switch (refusal) {
    case battleship::Refusal::OffBoard: return tr("That is off the board.");
    case battleship::Refusal::AlreadyShot:
        return tr("You have already fired at %1. Choose another cell.").arg(board::cellName(cell));
    case battleship::Refusal::KnownWater:
        return tr("%1 is beside a sunk ship, so it must be water. Choose another cell.")
            .arg(board::cellName(cell));
    case battleship::Refusal::NotYourTurn: return tr("Wait for your turn.");
    case battleship::Refusal::GameOver: return tr("The game is over.");
    case battleship::Refusal::WrongCount: return tr("A volley has one shot for each ship you have afloat.");
    case battleship::Refusal::CalledTwice:
        return tr("%1 is in this volley already.").arg(board::cellName(cell));
    }
    return {};
}

QString BattleshipWords::explain(const battleship::Hint& hint)
{
    QString advice = tr("An expert would fire at %1, with a chance of %2.")
                         .arg(board::cellName(hint.cell), kit::percentText(hint.chance));
    switch (hint.reason) {
    case battleship::HintReason::SureHit: return advice + ' ' + tr("A ship must be there.");
    case battleship::HintReason::FollowsUpHit: return advice + ' ' + tr("The ship you hit may go on there.");
    case battleship::HintReason::Likeliest: return advice + ' ' + tr("No cell is likelier.");
    case battleship::HintReason::Spare: break;
    }
    return advice;
}

QString BattleshipWords::describe(battleship::Haunt haunt)
{
    using enum battleship::Haunt;
    switch (haunt) {
    case Outskirts: return tr("The admiral has noticed that your ships lean towards the edges and corners.");
    case Inland: return tr("The admiral has noticed that you keep your ships away from the edges.");
    case Rim:
    case Shore: return tr("The admiral has noticed that you line the edges with your ships.");
    case Side: return tr("The admiral has noticed that you pack your ships along one side.");
    case Across: return tr("The admiral has noticed that you lay your ships horizontally.");
    case Down: return tr("The admiral has noticed that you lay your ships vertically.");
    case Favourites: return tr("The admiral has noticed that you keep putting ships on the same cells.");
    case Anywhere: break;
    }
    return {};
}

QString BattleshipWords::describeUsed(battleship::Haunt haunt)
{
    return describe(haunt) + ' ' + tr("It counted on that in this game.");
}

} // namespace gridfire::ui::battleship_view
