#pragma once

#include "battleship/ai/odds.h"
#include "battleship/rules/habits.h"
#include "common/random.h"

namespace gridfire::battleship {

/// Raise it when the same arguments to chooseVolley would give other cells.
inline constexpr int kAiRevision = 2;

/// What a record stores. Revision 2 added the placing styles; without them it shoots just as revision 1 did.
inline int aiRevisionFor(const Habits& habits)
{
    return habits.styles ? kAiRevision : 1;
}

/// `count` different open cells to shoot at before any is answered, or all that are left. A single shot is a
/// volley of one. It depends on the first five arguments alone: never on the cache, the clock or the
/// processor. Only the admiral heeds habits. Empty if stopped, or if no ship is left.
Volley chooseVolley(Level level, const HitMap& map, int count, Seed seed, const Habits& habits,
                    OddsCache& cache, const std::stop_token& stop = {});

/// Those of `choices` that extend a line of hits; if none, those beside a hit; if none, all. The sides of a
/// line count only once its ends have been answered, so a volley is not spent on them.
std::vector<Cell> sailorTargets(const HitMap& map, const std::vector<Cell>& choices);

/// Each ship afloat votes for the open cells of each berth that it could take if it were alone. Berths
/// through hits count far more.
Grid<std::uint64_t> captainVotes(const HitMap& map);

} // namespace gridfire::battleship
