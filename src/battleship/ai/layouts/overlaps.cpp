#include "battleship/ai/layouts/overlaps.h"

#include "battleship/ai/layouts/layout_problem.h"
#include "battleship/ai/layouts/vector_width.h"

#include <cstring>

namespace gridfire::battleship {
namespace {

using Lane = OverlapCounter::Lane;
constexpr std::size_t kLaneCount = OverlapCounter::kLanes;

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
template <class Target, class Value>
void setLanes(Target& row, Value value)
{
    GRIDFIRE_INDEPENDENT_ITERATIONS
    for (std::size_t i = 0; i < kLaneCount; ++i)
        row[i] = static_cast<Lane>(value(i));
}

unsigned product(unsigned a, unsigned b)
{
    return a * b;
}

template <class Numbers>
std::uint32_t sumOverBerths(const Numbers& numbers)
{
    std::uint32_t sum = 0;
    for (std::size_t i = 0; i < kLaneCount; ++i)
        sum += std::uint32_t{numbers[0][i]} + numbers[1][i];
    return sum;
}

} // namespace

const OverlapCounter::Cover OverlapCounter::kNoCover{};

std::uint32_t OverlapCounter::count(const NarrowBits& water, const PerShip<int>& lengths, std::size_t ships)
{
    lengths_ = lengths;
    for (std::size_t ship = 1; ship < ships; ++ship)
        twins_[ship] = lengths[ship] == lengths[ship - 1] ? twins_[ship - 1] : ship;
    // Calls `visit(a, b, c)` for each ship a that has no earlier twin, with the ships that follow it, in a
    // ring.
    const auto forEachShip = [&](auto visit) {
        for (std::size_t a = 0; a < ships; ++a) {
            if (twins_[a] == a)
                visit(a, twins_[(a + 1) % ships], twins_[(a + 2) % ships]);
        }
    };
    return runVectorised([&] {
        forEachShip([&](auto a, auto, auto) { findBerths(water, a); });
        if (ships == 1) {
            countAlone(0);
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

void OverlapCounter::findBerths(const NarrowBits& water, std::size_t ship)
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

void OverlapCounter::findClashes(std::size_t a, std::size_t b)
{
    for (const std::size_t direction : kDirections) {
        const Row overlapping = gather(covers_[b], a, direction);
        setLanes(clashes_[a][b][direction],
                 [&](std::size_t i) { return product(overlapping[i], usable_[a][direction][i]); });
    }
}

void OverlapCounter::countAlone(std::size_t a)
{
    for (const std::size_t direction : kDirections)
        setLanes(layouts_[a][direction], [&](std::size_t i) { return usable_[a][direction][i]; });
}

void OverlapCounter::countBesideOne(std::size_t a, std::size_t b)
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
void OverlapCounter::countBesideTwo(std::size_t a, std::size_t b, std::size_t c)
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

void OverlapCounter::spread(const Weights& weights, std::size_t ship, const Cover& base, Cover& cover) const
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
        setLanes(cover[direction], [&](std::size_t i) { return base[direction][i] + sum[i] - behind[i]; });
        setLanes(cover[kCells], [&](std::size_t i) { return cells[i] + sum[i]; });
    }
}

OverlapCounter::Row OverlapCounter::gather(const Cover& cover, std::size_t ship, std::size_t direction) const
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

} // namespace gridfire::battleship
