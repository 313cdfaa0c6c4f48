#pragma once

#include "battleship/ai/odds.h"

namespace gridfire::battleship {

/// Which ship afloat could lie on a cell, going by the marks alone and not by the other ships.
enum class Reach { NoShip, UnhurtShip, WoundedShip };

Grid<Reach> reachOf(const HitMap& map);

enum class HintReason {
    SureHit,      ///< Every layout that fits has a ship there.
    FollowsUpHit, ///< A likeliest cell, and it could belong to a ship already hit.
    Likeliest,    ///< A likeliest cell, and no more than that.
    Spare,        ///< It only fills up the volley: no layout counted has a ship there.
};

struct Hint {
    Cell cell;
    double chance = 0; ///< Of a hit.
    HintReason reason = HintReason::Likeliest;

    friend bool operator==(const Hint&, const Hint&) = default;
};

/// The `count` likeliest open cells under the `odds` of `map`, or all that are left, the likeliest first.
/// The review measures shots against the same cells, so it never finds fault with a hint. Among equals, those
/// already `chosen` come first.
std::vector<Hint> hintsFor(const HitMap& map, const Odds& odds, int count,
                           const std::vector<Cell>& chosen = {});

} // namespace gridfire::battleship
