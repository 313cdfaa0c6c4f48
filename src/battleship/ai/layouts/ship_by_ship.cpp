#include "battleship/ai/layouts/layout_problem.h"
#include "battleship/ai/layouts/vector_width.h"

#include <cstring>

namespace gridfire::battleship {
namespace {

/// Arithmetic wraps round, which is harmless: a ship has fewer than 256 berths on a narrow
/// board, so each result, being a count of the layouts of two ships at most, fits.
using Lane = std::uint16_t;
constexpr std::size_t kLanes = NarrowBits::kSize;
constexpr std::array<std::size_t, 2> kDirections{0, 1};

/// The bits of each byte, one to a lane.
constexpr auto kBitsAsLanes = [] {
    std::array<std::array<Lane, 8>, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte)
        for (std::size_t bit = 0; bit < 8; ++bit)
            table[byte][bit] = static_cast<Lane>((byte >> bit) & 1);
    return table;
}();

/// Sets `row[i] = value(i)` in every lane: a loop that compilers turn into a few vector steps.
void setLanes(auto& row, auto value)
{
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC ivdep // No pass reads what another writes, which spares a run-time check.
#endif
    for (std::size_t i = 0; i < kLanes; ++i)
        row[i] = static_cast<Lane>(value(i));
}

unsigned product(unsigned a, unsigned b)
{
    return a * b;
}

std::uint32_t sumOverBerths(const auto& numbers)
{
    std::uint32_t sum = 0;
    for (std::size_t i = 0; i < kLanes; ++i)
        sum += std::uint32_t{numbers[0][i]} + numbers[1][i];
    return sum;
}

/// Counts the layouts of up to three ships that may touch, without trying any of them.
///
/// Two straight ships overlap in a run of cells, and a run has one cell more than it has joints
/// between cells. So "how many berths overlap this one" is a sum over its cells minus a sum over
/// its joints, and sliding sums answer it for the whole board at once. Inclusion and exclusion
/// over the pairs that overlap does the rest.
class OverlapCounter {
public:
    static constexpr std::size_t kMostShips = 3;

    using Row = std::array<Lane, kLanes>;
    /// A number for each berth of one ship, by its start: those across, then those down.
    using PerBerth = std::array<Row, 2>;
    template <class T>
    using PerShip = std::array<T, kMostShips>;

    explicit OverlapCounter(int stride) : steps_{1, stride} {}

    /// Counts the layouts in `water` of the first `ships` (1 to 3) of `lengths`, all told apart.
    std::uint32_t count(const NarrowBits& water, const PerShip<int>& lengths, std::size_t ships)
    {
        static constexpr Cover kNoCover{};
        lengths_ = lengths;
        for (std::size_t ship = 1; ship < ships; ++ship)
            twins_[ship] = lengths[ship] == lengths[ship - 1] ? twins_[ship - 1] : ship;
        // Calls `visit(a, b, c)` for each ship a that has no earlier twin, with the ships that follow it, in
        // a ring.
        const auto forEachShip = [&](auto visit) {
            for (std::size_t a = 0; a < ships; ++a) {
                if (twins_[a] == a)
                    visit(a, twins_[(a + 1) % ships], twins_[(a + 2) % ships]);
            }
        };
        return runVectorised([&] {
            forEachShip([&](auto a, auto, auto) { findBerths(water, a); });
            if (ships == 1) {
                for (const std::size_t direction : kDirections)
                    setLanes(layouts_[0][direction], [&](std::size_t i) { return usable_[0][direction][i]; });
                return sumOverBerths(layouts_[0]);
            }
            forEachShip([&](auto a, auto, auto) { spread(usable_[a], a, kNoCover, covers_[a]); });
            forEachShip([&](auto a, auto b, auto c) {
                findClashes(a, b);
                if (ships == kMostShips && c != b)
                    findClashes(a, c);
            });
            forEachShip([&](auto a, auto b, auto c) {
                ships == kMostShips ? countBesideTwo(a, b, c) : countBesideOne(a, b);
            });
            return sumOverBerths(layouts_[0]);
        });
    }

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

    void findBerths(const NarrowBits& water, std::size_t ship)
    {
        int berths = 0;
        for (const std::size_t direction : kDirections) {
            const NarrowBits starts = startsWithin(water, lengths_[ship], steps_[direction]);
            berths += starts.count();
            for (std::size_t first = 0; first < kLanes; first += 8) {
                const auto& lanes = kBitsAsLanes[(starts.word(first / 64) >> (first % 64)) & 0xFF];
                std::memcpy(&usable_[ship][direction][first], lanes.data(), sizeof lanes);
            }
        }
        berthCounts_[ship] = static_cast<Lane>(berths);
    }

    void findClashes(std::size_t a, std::size_t b)
    {
        for (const std::size_t direction : kDirections) {
            const Row overlapping = gather(covers_[b], a, direction);
            setLanes(clashes_[a][b][direction],
                     [&](std::size_t i) { return product(overlapping[i], usable_[a][direction][i]); });
        }
    }

    void countBesideOne(std::size_t a, std::size_t b)
    {
        for (const std::size_t direction : kDirections) {
            setLanes(layouts_[a][direction], [&](std::size_t i) {
                const auto clearB = static_cast<Lane>(berthCounts_[b] - clashes_[a][b][direction][i]);
                return product(usable_[a][direction][i], clearB);
            });
        }
    }

    /// Of the pairs (b, c) that keep clear of a's berth, those that overlap each other do not count.
    /// They are all the overlapping pairs, less those where b or c is on the berth. Where both are, the
    /// three ships share a run of cells, so the product of the covers finds them.
    void countBesideTwo(std::size_t a, std::size_t b, std::size_t c)
    {
        for (std::size_t part = 0; part < scratch_.size(); ++part) {
            setLanes(scratch_[part],
                     [&](std::size_t i) { return 0U - product(covers_[b][part][i], covers_[c][part][i]); });
        }
        spread(clashes_[b][c], b, scratch_, scratch_);
        spread(clashes_[c][b], c, scratch_, scratch_);
        Lane overlappingPairs = 0;
        for (std::size_t i = 0; i < kLanes; ++i)
            overlappingPairs += static_cast<Lane>(clashes_[b][c][0][i] + clashes_[b][c][1][i]);
        for (const std::size_t direction : kDirections) {
            const Row onTheBerth = gather(scratch_, a, direction);
            setLanes(layouts_[a][direction], [&](std::size_t i) {
                const auto clearB = static_cast<Lane>(berthCounts_[b] - clashes_[a][b][direction][i]);
                const auto clearC = static_cast<Lane>(berthCounts_[c] - clashes_[a][c][direction][i]);
                return product(usable_[a][direction][i],
                               product(clearB, clearC) - overlappingPairs + onTheBerth[i]);
            });
        }
    }

    /// Sets `cover` to `base` plus the weight of each of a ship's berths on its cells and joints.
    void spread(const Weights& weights, std::size_t ship, const Cover& base, Cover& cover) const
    {
        const int joints = lengths_[ship] - 1;
        for (const std::size_t direction : kDirections) {
            const Lane* behind = weights[direction].shifted(0);
            Row sum;
            setLanes(sum, [&](std::size_t i) { return behind[i]; });
            for (int joint = 0; joint < joints; ++joint) {
                behind -= steps_[direction];
                setLanes(sum, [&](std::size_t i) { return sum[i] + behind[i]; });
            }
            const SlidingRow& cells = (direction == 0 ? base : cover)[kCells];
            setLanes(cover[direction],
                     [&](std::size_t i) { return base[direction][i] + sum[i] - behind[i]; });
            setLanes(cover[kCells], [&](std::size_t i) { return cells[i] + sum[i]; });
        }
    }

    /// The weight that `cover` has in the berths that overlap a ship's berths of one direction.
    Row gather(const Cover& cover, std::size_t ship, std::size_t direction) const
    {
        Row sum;
        setLanes(sum, [&](std::size_t i) { return cover[kCells][i]; });
        for (int joint = 0; joint + 1 < lengths_[ship]; ++joint) {
            const Lane* const joints = cover[direction].shifted(joint * steps_[direction]);
            const Lane* const cells = cover[kCells].shifted((joint + 1) * steps_[direction]);
            setLanes(sum, [&](std::size_t i) { return sum[i] + cells[i] - joints[i]; });
        }
        return sum;
    }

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

// Ships are told apart while counting. With no more than this many, and within the budget, that
// count stays far below 2^64.
constexpr int kMostShipsTried = 8;

// Work, by the number of ships left to OverlapCounter. A unit is about 20 ns.
constexpr std::array<std::int64_t, 4> kLeafCost{1, 8, 20, 50};
constexpr std::int64_t kShipByShipBudget = 6'000'000;

class ShipByShip {
public:
    ShipByShip(const LayoutProblem& problem, const std::stop_token& stop)
        : problem_(problem), stop_(stop), hits_(problem.hits), inHand_(problem.fleet),
          shipsInHand_(static_cast<std::size_t>(problem.shipCount())), overlaps_(problem.stride()),
          uses_(problem.fleet.size())
    {
    }

    std::optional<Tally> count()
    {
        const std::uint64_t total = countIn(NarrowBits(problem_.water), 1);
        if (gaveUp())
            return std::nullopt;
        std::uint64_t orders = 1;
        for (const ShipGroup& group : problem_.fleet)
            for (int ship = 1; ship <= group.ships; ++ship)
                orders *= static_cast<std::uint64_t>(ship);
        Tally tally{total / orders, {}};
        std::size_t group = 0;
        for (const Berth& berth : problem_.berths()) {
            while (problem_.fleet[group].length != berth.length)
                ++group;
            tally.berths.push_back({berth, usesOf(group, berth) / orders});
        }
        return tally;
    }

private:
    using Uses = std::array<std::array<std::uint64_t, kLanes>, 2>;

    bool gaveUp() const { return work_ > kShipByShipBudget; }

    std::uint64_t& usesOf(std::size_t group, const Berth& berth)
    {
        return uses_[group][berth.step == 1 ? 0 : 1][static_cast<std::size_t>(berth.start)];
    }

    /// Counts the layouts in `water` of the ships in hand, each `weight` times.
    std::uint64_t countIn(const NarrowBits& water, std::uint32_t weight)
    {
        if (stop_.stop_requested())
            work_ = kShipByShipBudget + 1;
        if (gaveUp())
            return 0;
        ++work_;
        if (water.meets(hits_))
            return coverHit((water & hits_).first(), water, weight);
        if (shipsInHand_ > OverlapCounter::kMostShips)
            return placeLongest(water, weight);
        return shipsInHand_ == 0 ? weight : countLastShips(water, weight);
    }

    std::uint64_t coverHit(int hit, const NarrowBits& water, std::uint32_t weight)
    {
        std::uint64_t layouts = 0;
        for (std::size_t group = 0; group < inHand_.size(); ++group) {
            const auto [length, ships] = inHand_[group];
            if (ships == 0)
                continue;
            const std::uint32_t anyOfThem = weight * static_cast<std::uint32_t>(ships);
            forEachBerthOver(hit, water, length, problem_.stride(),
                             [&](const Berth& berth) { layouts += place(group, berth, water, anyOfThem); });
        }
        return layouts;
    }

    std::uint64_t placeLongest(const NarrowBits& water, std::uint32_t weight)
    {
        const std::size_t group = std::ranges::find_if(inHand_, &ShipGroup::ships) - inHand_.begin();
        const int length = inHand_[group].length;
        std::uint64_t layouts = 0;
        for (const int step : {1, problem_.stride()}) {
            const NarrowBits starts = startsWithin(water, length, step);
            int startsLeft = starts.count();
            starts.forEach([&](int start) {
                const std::int64_t before = work_;
                layouts += place(group, {start, step, length}, water, weight);
                // Give up as soon as it is plain that the budget will not last.
                if (const std::int64_t forecast = work_ + (work_ - before) * --startsLeft;
                    forecast > kShipByShipBudget)
                    work_ = forecast;
            });
        }
        return layouts;
    }

    std::uint64_t place(std::size_t group, const Berth& berth, const NarrowBits& water, std::uint32_t weight)
    {
        const auto cells = berth.cells<NarrowBits>();
        if (hits_.contains(cells))
            return 0;
        --inHand_[group].ships;
        --shipsInHand_;
        const std::uint64_t layouts = countIn(water - cells, weight);
        ++shipsInHand_;
        ++inHand_[group].ships;
        usesOf(group, berth) += layouts;
        return layouts;
    }

    std::uint64_t countLastShips(const NarrowBits& water, std::uint32_t weight)
    {
        OverlapCounter::PerShip<int> lengths{};
        OverlapCounter::PerShip<std::size_t> groups{};
        std::size_t ships = 0;
        for (std::size_t group = 0; group < inHand_.size(); ++group) {
            for (int i = 0; i < inHand_[group].ships; ++i) {
                lengths[ships] = inHand_[group].length;
                groups[ships++] = group;
            }
        }
        work_ += kLeafCost[ships];
        const std::uint64_t layouts = overlaps_.count(water, lengths, ships);
        runVectorised([&] {
            for (std::size_t ship = 0; ship < ships; ++ship)
                addUses(overlaps_.layoutsOf(ship), weight, uses_[groups[ship]]);
        });
        return layouts * weight;
    }

    /// A weight is at most 8!, so that its product with a lane fits in 32 bits.
    static void addUses(const OverlapCounter::PerBerth& layouts, std::uint32_t weight, Uses& uses)
    {
        for (std::size_t direction = 0; direction < uses.size(); ++direction)
            for (std::size_t i = 0; i < kLanes; ++i)
                uses[direction][i] += std::uint32_t{layouts[direction][i] * weight};
    }

    const LayoutProblem& problem_;
    const std::stop_token& stop_;
    NarrowBits hits_;
    std::vector<ShipGroup> inHand_;
    std::size_t shipsInHand_;
    OverlapCounter overlaps_;
    std::vector<Uses> uses_;
    std::int64_t work_ = 0;
};

} // namespace

std::optional<Tally> countShipByShip(const LayoutProblem& problem, const std::stop_token& stop)
{
    if (problem.apart || !problem.isNarrow() || problem.shipCount() > kMostShipsTried)
        return std::nullopt;
    return ShipByShip(problem, stop).count();
}

} // namespace gridfire::battleship
