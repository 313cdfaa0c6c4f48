#pragma once

#include "war/ai/doctrine.h"
#include "war/ai/plan.h"

namespace gridfire::war {

int countOf(const Observation& view, UnitType type);

/// Builds on the free cell nearest the enemy, and says whether it could.
bool tryToBuild(Plan& plan, UnitType type);

/// An upgrade for which the units that would gain cost at least `percent` of its price.
std::optional<Upgrade> upgradeDue(const Observation& view, int percent);

/// Buys the upgrade, and says whether it could.
bool tryToUpgrade(Plan& plan, Upgrade upgrade);

/// Builds in the doctrine's ratio and buys its upgrades. It saves up for whatever is next rather
/// than buying what it can afford, which would never be artillery.
void planPurchases(Plan& plan, const Doctrine& doctrine, Seed seed);

} // namespace gridfire::war
