#include "war/rules/refusal.h"

namespace gridfire::war {

std::string_view describe(Refusal reason)
{
    switch (reason) {
    case Refusal::GameOver: return "the game is over";
    case Refusal::NotYourTurn: return "it is the other side's turn";
    case Refusal::ChanceDue: return "the round must start with a chance move";
    case Refusal::NoChanceDue: return "no chance move is due";
    case Refusal::PhaseOver: return "that phase of the turn is over";
    case Refusal::ExtraOff: return "that extra is switched off";
    case Refusal::OffMap: return "the cell is off the map";
    case Refusal::NotEnoughResources: return "there are not enough resources";
    case Refusal::NotBesideBase: return "units are built on or next to their base";
    case Refusal::NoRoom: return "there is no empty cell at the base";
    case Refusal::FullyUpgraded: return "that upgrade is at its highest level";
    case Refusal::NoUnit: return "the side has no unit on that cell";
    case Refusal::NoStepsLeft: return "the unit has no steps left";
    case Refusal::AlreadyThere: return "the unit is already there";
    case Refusal::Occupied: return "the cell is occupied";
    case Refusal::Impassable: return "no unit can enter that ground";
    case Refusal::EnemyBase: return "no unit may stand on the enemy base";
    case Refusal::OutOfReach: return "the unit cannot get there this turn";
    case Refusal::AlreadyAttacked: return "the unit has already attacked";
    case Refusal::NoTarget: return "no enemy is visible on that cell";
    case Refusal::OutOfRange: return "the target is out of range";
    case Refusal::NoLineOfSight: return "there is no line of sight to the target";
    case Refusal::BadBlock: return "artillery, and only artillery, hits a 2x2 block that holds the target";
    case Refusal::ArmyFull: return "the army is at its limit";
    case Refusal::GunHasMoved: return "artillery cannot fire in a turn in which it has moved";
    case Refusal::TooClose: return "the target is too close";
    case Refusal::NotOnOffer: return "the scenario does not let this side build that";
    case Refusal::DugIn: return "the unit is dug in, and never moves";
    }
    return {};
}

} // namespace gridfire::war
