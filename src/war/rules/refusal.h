#pragma once

#include <string_view>

namespace gridfire::war {

/// Why a move is refused. No reason depends on anything hidden from the side that asks.
enum class Refusal {
    GameOver,
    NotYourTurn,
    ChanceDue,
    NoChanceDue,
    PhaseOver,
    ExtraOff,
    OffMap,
    NotEnoughResources,
    NotBesideBase,
    NoRoom,
    FullyUpgraded,
    NoUnit,
    NoStepsLeft,
    AlreadyThere,
    Occupied,
    Impassable,
    EnemyBase,
    OutOfReach,
    AlreadyAttacked,
    NoTarget,
    OutOfRange,
    NoLineOfSight,
    BadBlock,
    ArmyFull,
    GunHasMoved,
    TooClose,
    NotOnOffer,
    DugIn,
};

/// The reason in English, for the command line.
std::string_view describe(Refusal reason);

} // namespace gridfire::war
