#pragma once

#include "war/ai/intel.h"

namespace gridfire::war {

/// An attack's aim, and the worth of the damage it does.
struct Shot {
    Cell target;
    std::optional<Block> block;
    int gain = 0;
};

/// One side's base and units as things to be shot at, in a fight that is only imagined. It must not
/// outlive the observation.
class Force {
public:
    Force(const Observation& view, Seat owner, const CellSet& cover, const Weights& weights);

    /// Adds a unit that is worth `worth` at full health, on a cell that is free.
    void add(const Sighting& unit, int worth);
    /// Puts the units, in the order they were added, on these cells.
    void arrange(const std::vector<Cell>& cells);

    CellSet units() const { return alive_; }
    CellSet targets() const { return alive_ | base_; }
    bool defeated() const { return baseHp_ <= 0 && !base_.empty(); }
    int worthOfBaseHp() const { return worthOfBaseHp_; }

    /// How the unit on the cell strikes, with the HP that it has left.
    Blow blowFrom(Cell cell) const { return blowOf(members_[memberAt_[cell]].unit, *rules_); }
    /// The worth of the damage that the blow would do on the cell.
    int gainAt(Cell cell, Blow blow) const { return gainAtBase(cell, blow) + gainAtUnit(cell, blow); }
    /// The same for the unit alone, if it stands on the base.
    int gainAtUnit(Cell cell, Blow blow) const;
    /// How the unit on the cell would answer that blow from the next cell.
    Blow returnFireFrom(Cell cell, Blow blow) const;
    /// The most damaging shell at one of `targets`, which must not be empty.
    Shot bestShell(const CellSet& targets, Blow blow) const;
    /// Deals the damage and returns its worth.
    int suffer(const Shot& shot, Blow blow);
    /// The same for one unit alone.
    int wound(Cell cell, Blow blow);

private:
    struct Member {
        Sighting unit;     // Its cell is not kept up.
        int worthOfHp = 0; // For kHpScale of them.
        int worthOfKill = 0;
    };

    int gainAtBase(Cell cell, Blow blow) const;
    int damageAt(Cell cell, Blow blow) const
    {
        return rules_->damageOf(blow, members_[memberAt_[cell]].unit.type, cover_.contains(cell));
    }

    const Rules* rules_;
    CellSet cover_;
    BoardSize map_;
    CellSet base_; // Empty if none stood when the fight began.
    int baseHp_;
    int worthOfBaseHp_;
    int killPercent_;
    int focusPercent_;
    std::vector<Member> members_;
    PerCell<std::uint8_t> memberAt_;
    CellSet alive_;
};

/// The worth of the damage done each way.
struct Losses {
    int dealt = 0;
    int taken = 0;

    int score(int cautionPercent) const { return dealt - taken * cautionPercent / 100; }
};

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
