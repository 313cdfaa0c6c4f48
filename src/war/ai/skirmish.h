#pragma once

#include "war/ai/force.h"
#include "war/ai/intel.h"

#include <optional>
#include <vector>

namespace gridfire::war {

/// Where each unit ends its move, in the order of Observation::units.
using Deployment = std::vector<Cell>;

/// Imagines the rest of the turn and the enemy's next: each unit, guns first, takes its most damaging shot,
/// and then each surviving foe moves and does the same. Then the survivors answer those that struck.
class Skirmish {
public:
    /// Keeps references to its arguments.
    Skirmish(const Observation& view, const Intel& intel, const Weights& weights);

    /// What would come of the deployment. If `opening` is given, it is made before any other attack.
    Losses fight(const Deployment& deployment, const std::optional<Attack>& opening = {});
    /// Whether such a unit on that cell would neither have a target nor be one.
    bool isQuiet(UnitType type, Cell cell);
    /// False for an attack whose return fire would cost much more than it gains.
    bool isWorthMaking(const Attack& attack) const;

private:
    /// What stays the same about a foe however the player deploys.
    struct Threat {
        Pace pace;
        CellSet fieldOfFire; ///< After moving, with nobody in its way.
        CellSet seenFrom;
        CellSet spiedFrom; ///< By a scout.
    };

    /// A foe that has struck. `cell` is still its place in the force.
    struct Striker {
        Cell cell;
        Cell stand;
    };

    Threat assess(const Foe& foe) const;
    CellSet aimFrom(UnitType type, Cell cell);
    void attack(const Deployment& deployment, const std::optional<Attack>& opening);
    void reply();
    void riposte(const Deployment& deployment);

    const Observation& view_;
    const Intel& intel_;
    const Weights& weights_;
    std::vector<Threat> threats_; // One for each foe.
    std::vector<std::size_t> firingOrder_;
    CellSet passable_;
    CellSet threatened_;
    CellSet spottable_; // Where the enemy could see a unit that holds its fire.
    PerUnitType<PerCell<std::optional<CellSet>>> gunFields_;
    Force freshOurs_;
    Force freshTheirs_;

    // The fight under way. They are kept so that a fight allocates nothing.
    Force ours_;
    Force theirs_;
    CellSet exposed_;
    std::vector<Striker> strikers_;
    Losses losses_;
};

} // namespace gridfire::war
