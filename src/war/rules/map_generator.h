#pragma once

#include "common/random.h"
#include "war/rules/map.h"

#include <array>

namespace gridfire::war {

/// The sizes of generated maps, which are square.
inline constexpr std::array kMapSides{8, 10, 12, 14};

/// A point-symmetric map on which every cell but the mountains can be reached. `side` is one of kMapSides.
Map generateMap(Seed seed, int side = kUsualMapSide);

/// The same for Frontline. Two roads join the bases, and each crosses a stream by a bridge. There is a
/// village near each base, and the rest lie between the armies.
Map generateFrontlineMap(Seed seed, int side = kUsualMapSide);

} // namespace gridfire::war
