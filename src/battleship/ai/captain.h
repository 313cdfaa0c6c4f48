#pragma once

#include "battleship/rules/hit_map.h"

#include <cstdint>
#include <vector>

namespace gridfire::battleship {

/// Each ship afloat votes for the open cells of each berth that it could take if it were alone. Berths
/// through hits count far more.
Grid<std::uint64_t> captainVotes(const HitMap& map);

/// The open cells with the most votes.
std::vector<Cell> captainTargets(const HitMap& map);

} // namespace gridfire::battleship
