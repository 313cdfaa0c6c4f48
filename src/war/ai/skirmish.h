#pragma once

#include "war/ai/force.h"
#include "war/ai/intel.h"

#include <vector>

namespace gridfire::war {

/// Where each unit ends its move, in the order of Observation::units.
using Deployment = std::vector<Cell>;

/// The worth of the damage done each way.
struct Exchange {
    int dealt = 0;
    int taken = 0;
};

/// Imagines the rest of the turn and the enemy's next: each unit, guns first, takes its most
/// damaging shot, and then each surviving foe moves and does the same.
class Skirmish {
public:
    /// Keeps references to the observation and the intel.
    Skirmish(const Observation& view, const Intel& intel, const Weights& weights);

    /// What would come of the deployment. If `opening` is given, it is made before any other attack.
    Exchange fight(const Deployment& deployment, const std::optional<Attack>& opening = {});

private:
    /// What stays the same about a foe however the general deploys.
    struct Threat {
        Pace pace;
        CellSet fieldOfFire; ///< After moving, with nobody in its way.
        CellSet seenFrom;
    };

    Threat assess(const Foe& foe) const;
    CellSet foesVisibleFrom(CellSet eyes) const;
    CellSet aimFrom(UnitType type, Cell cell);
    int attack(const Deployment& deployment, const std::optional<Attack>& opening, CellSet& exposed);
    int reply(CellSet exposed);

    const Observation& view_;
    const Intel& intel_;
    std::vector<Threat> threats_; // One for each foe.
    std::vector<std::size_t> firingOrder_;
    PerUnitType<int> damage_;
    CellSet spottable_; // Where the enemy could see a unit that holds its fire.
    PerCell<std::optional<CellSet>> gunFields_;
    Force freshOurs_;
    Force freshTheirs_;
    // Working copies, kept so that a fight allocates nothing.
    Force ours_;
    Force theirs_;
};

} // namespace gridfire::war
