#pragma once

#include "war/ai/play_style.h"
#include "war/rules/observation.h"

#include <cstdint>
#include <optional>
#include <vector>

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

/// The best attack by the unit on `attacker` on one of `targets`. Nothing if the return fire would cost much
/// more than any gains.
std::optional<Shot> chooseShot(Cell attacker, const Force& own, const CellSet& targets, const Force& enemy);

Losses strike(Cell attacker, Force& own, const Shot& shot, Force& enemy);

} // namespace gridfire::war
