#pragma once

#include "war/ai/play_style.h"
#include "war/rules/observation.h"

namespace gridfire::war {

/// What a war is about, as one side's computer player reads it: its own goal, or else foiling the enemy's.
/// Outside a scenario that is a strike at the enemy base.
struct Purpose {
    enum class Kind {
        Strike, ///< Get within range of `cells`.
        Occupy, ///< Stand on them.
        Guard,  ///< Stay about them.
    };

    Kind kind = Kind::Strike;
    CellSet cells;          ///< Never empty.
    PerUnitType<bool> runs; ///< The types that win by getting there. The others then keep the cells clear.
    PerSeat<PerUnitType<bool>> vital; ///< Each side's types on whose fate a goal hangs.
    std::optional<int> spareRounds;   ///< Before it loses by waiting.

    /// Those that no friend has yet, or else all.
    CellSet vacantCells(const Observation& view) const
    {
        const CellSet vacant = cells - cellsOf(view.units) - view.villages[view.seat];
        return vacant.empty() ? cells : vacant;
    }
    bool isARace() const { return runs != PerUnitType<bool>(); }
    /// Whether such a unit serves by standing on one of the cells.
    bool wantsThere(UnitType type) const
    {
        return kind == Kind::Occupy && (isARace() ? runs[type] : !isGun(type));
    }
};

Purpose purposeOf(const Observation& view);

/// The village that the soldier on each cell is to take, if any. The shortest errands are given out first,
/// and one soldier to a village.
PerCell<std::optional<Cell>> assignVillages(const Observation& view, const Map& map);

/// Whether the observing side, having ended its turn, sees no way left to win. Every level judges alike, and
/// none gives up a scenario.
bool isHopeless(const Observation& view);

enum class Source { Sight, Memory, Guess };

/// An enemy that a player reckons with.
struct Foe {
    Sighting unit;
    int beliefPercent = 100;
    Source source = Source::Sight;
    bool heeded = true; ///< Whether the player thinks of what it could do next turn.
};

/// What a player that searches makes of an observation.
struct Intel {
    Map map;               ///< The chart. On a symmetric map, unexplored cells are their mirror images.
    std::vector<Foe> foes; ///< One to a cell, guns first.
    Purpose purpose;
    int nervePercent = 100; ///< Above 100 when it is ahead, has waited long enough, or runs out of time.
};

Intel gatherIntel(const Observation& view, const Weights& weights, Seed seed);

/// In an imagined fight the guns fire first, and then the heavier units.
constexpr bool firesBefore(UnitType a, UnitType b)
{
    return std::pair(isGun(a), a) > std::pair(isGun(b), b);
}

} // namespace gridfire::war
