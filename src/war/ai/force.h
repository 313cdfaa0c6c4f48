#pragma once

#include "war/ai/weights.h"
#include "war/observation.h"

#include <cstdint>
#include <vector>

namespace gridfire::war {

/// More than any army is worth.
inline constexpr int kVictory = 1'000'000;

/// An attack's aim, and the worth of the damage it does.
struct Shot {
    Cell target;
    std::optional<Block> block;
    int gain = 0;
};

/// One side's base and units as things to be shot at, in a fight that is only imagined.
class Force {
public:
    Force(const Observation& view, Seat owner, const Weights& weights);

    /// Adds a unit that is worth `worth` at full health, on a cell that is free.
    void add(const Sighting& unit, int worth);
    /// Puts the units, in the order they were added, on these cells.
    void arrange(const std::vector<Cell>& cells);

    CellSet units() const { return alive_; }
    CellSet targets() const { return alive_ | CellSet::of(base_); }
    bool defeated() const { return baseHp_ <= 0; }
    int worthOfBaseHp() const { return worthOfBaseHp_; }

    /// The most damaging shot at one of `targets`, which must not be empty.
    Shot bestShot(CellSet targets, UnitType shooter, int damage) const;
    /// Deals the damage and returns its worth.
    int suffer(const Shot& shot, int damage);

private:
    struct Member {
        int hp = 0;
        int worthOfHp = 0; // For kHpScale of them.
        int worthOfKill = 0;
    };

    int gainAt(Cell cell, int damage) const;
    CellSet struckBy(const Shot& shot) const;

    BoardSize map_;
    Cell base_;
    int baseHp_;
    int worthOfBaseHp_;
    int killPercent_;
    int focusPercent_;
    std::vector<Member> members_;
    PerCell<std::uint8_t> memberAt_;
    CellSet alive_;
};

} // namespace gridfire::war
