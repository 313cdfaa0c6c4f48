#pragma once

#include "battleship/ai/belief.h"

#include <cstdint>
#include <map>
#include <vector>

namespace gridfire::battleship {

/// The ship whose first hit, in reading order, is a given one, and what a volley would do towards sinking it.
/// Where that hit may belong to the ship of an earlier one, the chances of its berths add up to less than 1.
class WoundedShip {
public:
    /// Some of the ship's possible cells. They form a cross, so there are 28 at most.
    using Cells = std::uint32_t;

    /// All three are means over the ship's berths.
    struct Outlook {
        double hits = 0;
        double missesToCome = 0; ///< After the volley, in finishing the ship by single shots.
        double afloat = 0;
    };

    /// One for each hit that could be a ship's first.
    static std::vector<WoundedShip> allIn(const LayoutProblem& problem, const Belief& belief);

    /// Empty if the ship cannot be on `bit`.
    Cells cellAt(int bit) const;

    const Outlook& after(Cells volley) const;

    struct Option {
        Cells open = 0; ///< The berth's cells that are not yet hit.
        double chance = 0;
    };

private:
    void add(const WideBits& open, double chance);
    Outlook workOut(Cells volley) const;

    std::vector<int> bits_; ///< Of the problem, by bit of Cells.
    std::vector<Option> options_;
    mutable std::map<Cells, Outlook> known_;
};

} // namespace gridfire::battleship
