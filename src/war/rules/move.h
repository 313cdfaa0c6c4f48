#pragma once

#include "common/cell_set.h"
#include "common/seat.h"
#include "war/rules/rules.h"

#include <variant>

namespace gridfire::war {

/// A turn starts in Build. There is no move to change phase: an order of a later phase does it.
/// Under rules without phases, a turn stays in Build.
enum class Phase { Build, Move, Attack };

/// The 2×2 cells that an artillery shell hits.
struct Block {
    static constexpr std::array<Cell, 4> kOffsets{{{1, 1}, {0, 1}, {1, 0}, {0, 0}}};

    Cell topLeft;

    constexpr bool fits(BoardSize map) const
    {
        return map.contains(topLeft) && map.contains(topLeft + Cell{1, 1});
    }
    /// The block must fit the map.
    constexpr CellSet cells() const { return CellSet::square(topLeft); }
    bool operator==(const Block&) const = default;
};

struct Build {
    UnitType type = UnitType::Soldier;
    Cell cell;
    bool operator==(const Build&) const = default;
};

struct Upgrade {
    UnitType type = UnitType::Soldier;
    UpgradeKind kind = UpgradeKind::Weapons;
    bool operator==(const Upgrade&) const = default;
};

/// Sends the unit on `from` along pathTo(). It may halt early, and may march again with the
/// steps it has left.
struct March {
    Cell from;
    Cell to;
    bool operator==(const March&) const = default;
};

struct Attack {
    Cell from;
    Cell target;
    std::optional<Block> block; ///< Artillery must name one, and no other unit may.
    bool operator==(const Attack&) const = default;
};

struct EndTurn {
    bool operator==(const EndTurn&) const = default;
};

/// Legal at any time before the game is over, on either side's turn.
struct Surrender {
    Seat seat = Seat::First;
    bool operator==(const Surrender&) const = default;
};

/// What luck brings at the start of a round. Due only when weather or events are on.
struct Chance {
    Weather forecast = Weather::Clear; ///< For the round after this one.
    RoundEvent event = RoundEvent::None;
    bool operator==(const Chance&) const = default;
};

using Move = std::variant<Build, Upgrade, March, Attack, EndTurn, Surrender, Chance>;

/// The luck of one round. It does not depend on how the game has gone.
Chance drawChance(Seed seed, int round, Extras extras);

} // namespace gridfire::war
