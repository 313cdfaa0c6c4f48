#include "war/illegal.h"

namespace gridfire::war {

std::string_view describe(Illegal reason)
{
    switch (reason) {
    case Illegal::GameOver: return "the game is over";
    case Illegal::NotYourTurn: return "it is the other side's turn";
    case Illegal::ChanceDue: return "the round must start with a chance move";
    case Illegal::NoChanceDue: return "no chance move is due";
    case Illegal::PhaseOver: return "that phase of the turn is over";
    case Illegal::ExtraOff: return "that extra is switched off";
    case Illegal::OffMap: return "the cell is off the map";
    case Illegal::NotEnoughResources: return "there are not enough resources";
    case Illegal::NotBesideBase: return "units are built on or next to their base";
    case Illegal::NoRoom: return "there is no empty cell at the base";
    case Illegal::FullyUpgraded: return "that upgrade is at its highest level";
    case Illegal::NoUnit: return "the side has no unit on that cell";
    case Illegal::NoStepsLeft: return "the unit has no steps left";
    case Illegal::AlreadyThere: return "the unit is already there";
    case Illegal::Occupied: return "the cell is occupied";
    case Illegal::Mountain: return "mountains are impassable";
    case Illegal::EnemyBase: return "no unit may stand on the enemy base";
    case Illegal::OutOfReach: return "the unit cannot get there this turn";
    case Illegal::AlreadyAttacked: return "the unit has already attacked";
    case Illegal::NoTarget: return "no enemy is visible on that cell";
    case Illegal::OutOfRange: return "the target is out of range";
    case Illegal::NoLineOfSight: return "there is no line of sight to the target";
    case Illegal::BadBlock: return "artillery, and only artillery, hits a 2x2 block that holds the target";
    }
    return {};
}

} // namespace gridfire::war
