#pragma once

// A player saves up for whatever it wants next, rather than buying what it can afford, which would never be
// artillery.

#include "war/ai/plan.h"
#include "war/ai/play_style.h"

namespace gridfire::war {

/// The free cell nearest the enemy's base. If it has none, nearest its units in sight, or else the side's
/// purpose.
std::optional<Cell> bestBuildCell(const Observation& view);

// Each of these adds one purchase to the plan, and is false if it makes no more for now.

/// Builds in the script's ratio and buys its upgrades.
bool tryToBuy(Plan& plan, const Script& script, Seed seed);

/// Builds its opening, and then whatever its army is shortest of. Buys what it can when its base is in
/// danger.
bool tryToBuy(Plan& plan, const Weights& weights);

} // namespace gridfire::war
