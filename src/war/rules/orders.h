#pragma once

// What is legal, and why not. The game asks these same functions of the mover's own observation,
// so a refusal can never give away anything hidden.

#include "war/rules/observation.h"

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

/// Why the observing seat may not make this move.
std::optional<Refusal> whyIllegal(const Observation& view, const Move& move);

/// Why that type cannot be built on any cell now.
std::optional<Refusal> whyNotBuild(const Observation& view, UnitType type);
/// Why the unit on `from` has no steps to take now.
std::optional<Refusal> whyNotMarch(const Observation& view, Cell from);
/// Why the unit on `from` has no attack to make now, whatever the target.
std::optional<Refusal> whyNotAttack(const Observation& view, Cell from);
/// Why the unit on `from` cannot attack `target`, whatever the block.
std::optional<Refusal> whyNotTarget(const Observation& view, Cell from, Cell target);

CellSet freeBuildCells(const Observation& view);

/// The price of the upgrade's next level, or nothing if it is at its highest.
std::optional<int> priceOf(const Observation& view, Upgrade upgrade);

CellSet unitsThatCanMarch(const Observation& view);
CellSet unitsThatCanAttack(const Observation& view);
bool hasOrdersLeft(const Observation& view, Phase phase);

/// The cells of the units that can neither move nor attack.
CellSet spentUnits(const Observation& view);

/// The first phase in which the side still has an order to give. Nothing if it has none.
std::optional<Phase> openPhase(const Observation& view);

} // namespace gridfire::war
