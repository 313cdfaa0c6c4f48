#pragma once

#include "battleship/ai/odds.h"

namespace gridfire::battleship {

/// The odds by their definition: every layout is tried. Shares no code with the counters under test.
Odds bruteForceOdds(const HitMap& map);

} // namespace gridfire::battleship
