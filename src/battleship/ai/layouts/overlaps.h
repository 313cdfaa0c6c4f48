#pragma once

#include "battleship/ai/layouts/bits.h"

#include <array>
#include <cstddef>
#include <cstdint>

namespace gridfire::battleship {

/// Counts the layouts of up to three ships that may touch, without trying any of them.
///
/// Two straight ships overlap in a run of cells, and a run has one cell more than it has joints
/// between cells. So "how many berths overlap this one" is a sum over its cells minus a sum over
/// its joints, and sliding sums answer it for the whole board at once. Inclusion and exclusion
/// over the pairs that overlap does the rest.
class OverlapCounter {
public:
    static constexpr std::size_t kMostShips = 3;
    static constexpr std::size_t kLanes = NarrowBits::kSize;

    /// Arithmetic wraps round, which is harmless: a ship has fewer than 256 berths on a narrow
    /// board, so each result, being a count of the layouts of two ships at most, fits.
    using Lane = std::uint16_t;
    using Row = std::array<Lane, kLanes>;
    /// A number for each berth of one ship, by its start: those across, then those down.
    using PerBerth = std::array<Row, 2>;
    template <class T>
    using PerShip = std::array<T, kMostShips>;

    explicit OverlapCounter(int stride) : steps_{1, stride} {}

    /// Counts the layouts in `water` of the first `ships` (1 to 3) of `lengths`, all told apart.
    std::uint32_t count(const NarrowBits& water, const PerShip<int>& lengths, std::size_t ships);

    /// How many of the layouts last counted have that ship on each berth.
    const PerBerth& layoutsOf(std::size_t ship) const { return layouts_[twins_[ship]]; }

private:
    /// A Row with zeros on both sides, so that it can be read at an offset.
    struct SlidingRow {
        static constexpr std::size_t kMargin = 160; // Over seven steps down the widest board.

        Lane& operator[](std::size_t lane) { return padded[kMargin + lane]; }
        Lane operator[](std::size_t lane) const { return padded[kMargin + lane]; }
        const Lane* shifted(int by) const { return padded.data() + kMargin + by; }

        alignas(32) std::array<Lane, kLanes + 2 * kMargin> padded{};
    };
    using Weights = std::array<SlidingRow, 2>;

    /// The weight of the berths that cover each joint to the right, each joint below, each cell.
    using Cover = std::array<SlidingRow, 3>;
    static constexpr std::size_t kCells = 2;
    static const Cover kNoCover;

    void findBerths(const NarrowBits& water, std::size_t ship);
    void findClashes(std::size_t a, std::size_t b);
    void countAlone(std::size_t a);
    void countBesideOne(std::size_t a, std::size_t b);
    void countBesideTwo(std::size_t a, std::size_t b, std::size_t c);

    /// Sets `cover` to `base` plus the weight of each of a ship's berths on its cells and joints.
    void spread(const Weights& weights, std::size_t ship, const Cover& base, Cover& cover) const;
    /// The weight that `cover` has in the berths that overlap a ship's berths of one direction.
    Row gather(const Cover& cover, std::size_t ship, std::size_t direction) const;

    std::array<int, 2> steps_;
    PerShip<int> lengths_{};
    PerShip<std::size_t> twins_{}; ///< The first ship of the same length, whose numbers serve for both.
    PerShip<Lane> berthCounts_{};
    PerShip<Weights> usable_; ///< 1 where the ship fits, else 0.
    PerShip<Cover> covers_;
    PerShip<PerShip<Weights>> clashes_; ///< [a][b]: how many of b's berths overlap each of a's.
    Cover scratch_;
    alignas(32) PerShip<PerBerth> layouts_{};
};

} // namespace gridfire::battleship
