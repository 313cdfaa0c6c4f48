#pragma once

// One imagined attack of either side, with its return fire.

#include "war/ai/force.h"

#include <optional>

namespace gridfire::war {

/// A unit about to attack. `cell` is its place in its force.
struct Attacker {
    UnitType type;
    Cell cell;
    int attack;
};

/// The worth of the damage done each way.
struct Exchange {
    int dealt = 0;
    int taken = 0;

    int score(int cautionPercent) const { return dealt - taken * cautionPercent / 100; }
};

/// The best attack on one of `targets`. Nothing if the return fire would cost much more than any gains.
std::optional<Shot> chooseShot(const Attacker& attacker, const Force& own, const CellSet& targets,
                               const Force& enemy);

Exchange strike(const Attacker& attacker, Force& own, const Shot& shot, Force& enemy);

} // namespace gridfire::war
