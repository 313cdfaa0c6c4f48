#pragma once

#include "battleship/ai/layouts/bits.h"
#include "common/lists.h"

#include <optional>
#include <stop_token>

namespace gridfire::battleship {

/// A spot for a ship: `length` bits from `start`, `step` apart. A ship of length 1 has step 1.
struct Berth {
    int start = 0;
    int step = 1;
    int length = 1;

    int bit(int index) const { return start + index * step; }

    template <class Set = WideBits>
    Set cells() const
    {
        Set covered;
        for (int i = 0; i < length; ++i)
            covered.set(bit(i));
        return covered;
    }

    bool operator==(const Berth&) const = default;
};

/// The ships of one length that are still to be laid out.
struct ShipGroup {
    int length = 1;
    int ships = 0;

    bool operator==(const ShipGroup&) const = default;
};

/// The question that this library answers: how can these ships lie in this water, covering these hits?
///
/// Cell (x, y) is bit `y * stride() + x`. The spare column is never water, so that a shift cannot
/// carry a ship round the edge of the board.
struct LayoutProblem {
    int width = 0;
    int height = 0;
    bool apart = false;
    WideBits water;               ///< Where a ship may lie, hits included.
    WideBits hits;                ///< Each is under some ship, and no ship lies wholly on them.
    std::vector<ShipGroup> fleet; ///< Longest first, none of them empty.

    int stride() const { return width + 1; }
    int bitCount() const { return stride() * height; }
    bool isNarrow() const { return bitCount() <= NarrowBits::kSize; }
    int shipCount() const { return sumOf(fleet, &ShipGroup::ships); }
    /// The length of each ship, longest first.
    std::vector<int> lengths() const;

    /// `cells` and those that touch them. May spill over the board's edge.
    template <class Set>
    Set around(const Set& cells) const
    {
        const Set row = cells | (cells << 1) | (cells >> 1);
        return row | (row << stride()) | (row >> stride());
    }

    /// The cells that a ship on `cells` denies to the others.
    template <class Set>
    Set claim(const Set& cells) const
    {
        return apart ? around(cells) : cells;
    }

    /// Whether a ship on `cells` agrees with the hits, taken alone.
    template <class Set>
    bool suitsHits(const Set& cells) const
    {
        const Set struck(hits);
        return !struck.contains(cells) && !struck.meets(claim(cells) - cells);
    }

    /// Every berth that some ship could take if it were alone: longest first, then those across,
    /// then by start.
    std::vector<Berth> berths() const;

    bool operator==(const LayoutProblem&) const = default;
};

/// Where a ship of `length` can start so that it lies within `water`, going by `step`.
template <class Set>
Set startsWithin(const Set& water, int length, int step)
{
    if (length == 1 && step != 1)
        return {};
    Set starts = water;
    for (int i = 1; i < length; ++i)
        starts = water & (starts >> step);
    return starts;
}

/// Calls `visit(berth)` for each berth of `length` within `water` that covers `bit`.
template <class Set, class Visit>
void forEachBerthOver(int bit, const Set& water, int length, int stride, Visit visit)
{
    for (const int step : {1, stride}) {
        const Set starts = startsWithin(water, length, step);
        for (int i = 0; i < length && i * step <= bit; ++i)
            if (starts.test(bit - i * step))
                visit(Berth{bit - i * step, step, length});
    }
}

/// A berth for each ship, in any order.
using Layout = std::vector<Berth>;

/// How many layouts use a berth.
struct BerthCount {
    Berth berth;
    std::uint64_t layouts = 0;
};

/// How many layouts solve a problem, and how many of them use each of LayoutProblem::berths(), in that
/// order. Ships of equal length are interchangeable.
struct Tally {
    std::uint64_t total = 0;
    std::vector<BerthCount> berths;
    bool exact = true; ///< Otherwise the layouts counted are a sample.
};

/// Whether some layout exists, as far as a bounded search can tell.
enum class Fit { Fits, CannotFit, TooCrowded };

// Three ways to tally the layouts of a problem. OddsCache tries them in this order.

/// Counts layouts exactly by trying each berth for the ships over the hits, then for the longest
/// ships, until three are left for OverlapCounter. Suits a few long ships.
///
/// Nothing unless the ships may touch and the board is narrow; nothing, too, if the work would pass
/// a fixed budget, or if stopped.
std::optional<Tally> countShipByShip(const LayoutProblem& problem, const std::stop_token& stop = {});

/// Counts layouts exactly by sweeping the board cell by cell (see SweepGraph). Suits many short
/// ships, and any board that is mostly known.
///
/// Nothing if the work would pass a fixed budget, if the total is 2^53 or more, or if stopped.
std::optional<Tally> countBySweep(const LayoutProblem& problem, const std::stop_token& stop = {});

/// Tallies a sample of the layouts, for problems too large to count. The seed is fixed, so a problem always
/// gets the same tally. Its total is the number of independent layouts that the sample is worth: 0 if none
/// was found. Nothing if stopped.
std::optional<Tally> sampleLayouts(const LayoutProblem& problem, const std::stop_token& stop = {});

} // namespace gridfire::battleship
