#pragma once

// Targets, previews and threats, from what a side knows.

#include "war/rules/observation.h"

namespace gridfire::war {

/// The visible enemies, and the enemy base, that the unit on `from` can attack now.
CellSet targetsOf(const Observation& view, Cell from);

/// The cells from which such a unit of the observing side would have one of `targets` in its sights.
CellSet firingPositions(const Observation& view, UnitType type, const CellSet& targets);

/// The cells that such a unit of the observing side could aim at once it stood on `stand`.
CellSet fieldOfFireFrom(const Observation& view, UnitType type, Cell stand);

/// The nearest cell that the unit on `from` can reach now, and from which it would have `target` in its
/// sights.
std::optional<Cell> firingPositionInReach(const Observation& view, Cell from, Cell target);

CellSet cellsHit(const Attack& attack);

/// The one to four blocks that hold `target` and fit the map.
std::vector<Block> blocksAround(Cell target, BoardSize map);

struct Hit {
    Cell cell;
    std::optional<UnitType> type; ///< Nothing for the base.
    int damage = 0;               ///< In full, even if less would kill.
    int hpLeft = 0;

    bool kills() const { return hpLeft == 0; }
    bool operator==(const Hit&) const = default;
};

/// An order and the damage it would be seen to do.
struct AttackPreview {
    Attack attack;
    std::vector<Hit> hits;         ///< Units in reading order, then the base.
    std::optional<Hit> returnFire; ///< What the attacker takes in turn.
    bool operator==(const AttackPreview&) const = default;
};

/// What a legal attack would be seen to do.
AttackPreview previewOf(const Observation& view, const Attack& attack);

/// Every legal way to attack `target`: one for a soldier or tank, and one a block for artillery,
/// with the most visible damage first. Empty if the attack is not legal.
std::vector<AttackPreview> previewAttacks(const Observation& view, Cell from, Cell target);

/// How far the enemy can go in its next turn, and still attack.
Pace paceBeforeFiring(const Observation& view, const Sighting& enemy);

/// The cells that an enemy could aim at in its next turn, moving first if it may, and those that a gun's
/// shell would reach from a piece standing there now. It assumes the worst: the enemy has explored
/// everything, and its friends step aside.
CellSet threatenedBy(const Observation& view, const Sighting& enemy);
CellSet threatenedCells(const Observation& view);

} // namespace gridfire::war
