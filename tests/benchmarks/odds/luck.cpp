#include "luck.h"

#include "battleship/ai/belief.h"

#include <algorithm>
#include <numeric>

namespace gridfire::battleship {
namespace {

constexpr int kLongestPresetShip = 5;
using PerLength = std::array<double, kLongestPresetShip + 1>;

/// Roughly how many shots it takes to be sure of finding a ship of each length.
PerLength searchLengths(const LayoutProblem& problem, const Belief& belief)
{
    std::vector<PerLength> chances(problem.bitCount());
    PerLength unhurt{};
    PerLength likeliest{};
    for (const auto& [berth, chance, wounded] : belief) {
        if (wounded)
            continue;
        unhurt[berth.length] += chance;
        for (int i = 0; i < berth.length; ++i)
            likeliest[berth.length] =
                std::max(likeliest[berth.length], chances[berth.bit(i)][berth.length] += chance);
    }
    PerLength shots{};
    for (int length = 1; length <= kLongestPresetShip; ++length)
        shots[length] = unhurt[length] > 0 ? unhurt[length] / likeliest[length] : 0;
    return shots;
}

/// Roughly how much sooner the search ends if a ship of each length is found now.
PerLength savingsByLength(const LayoutProblem& problem, const Belief& belief)
{
    constexpr int kSlices = 12;
    const PerLength shots = searchLengths(problem, belief);
    const double slice = std::ranges::max(shots) / kSlices;
    PerLength savings{};
    for (int i = 0; i < kSlices; ++i) {
        const auto found = [&](int length) {
            return shots[length] > 0 ? std::min(1.0, (i + 0.5) * slice / shots[length]) : 1;
        };
        double allFound = 1;
        for (const int length : problem.lengths())
            allFound *= found(length);
        for (const ShipGroup& group : problem.fleet)
            savings[group.length] += (allFound / found(group.length) - allFound) * slice;
    }
    return savings;
}

void addMeasures(Luck::Measures& measures, const LayoutProblem& problem, const BerthChance& ship,
                 double saving, double surprise)
{
    const auto add = [&](std::size_t first, std::initializer_list<double> values) {
        for (const double value : values)
            measures[first++] += surprise * value;
    };
    const WideBits open = problem.water - problem.hits;
    const double cleared = (problem.claim(ship.berth.cells()) & open).count();
    const double ships = problem.shipCount();
    if (ship.wounded) {
        add(0, {1, saving, cleared, 1.0 / problem.hits.count()});
        return;
    }
    const ShipGroup& shortest = problem.fleet.back();
    add(4, {cleared / ships, shortest.length == 1 ? cleared / (shortest.ships + 1) : cleared,
            problem.hits.any() ? saving : 0});
    add(2 + 5 * ship.berth.length, {1, saving, cleared, saving * ships, static_cast<double>(open.count())});
}

/// Least squares, by Gauss-Jordan elimination, on every second game from `first`.
Luck::Measures fitMix(const std::vector<WatchedGame>& games, std::size_t first, double meanShots)
{
    constexpr std::size_t kSize = Luck::kMeasures;
    std::array<std::array<double, kSize + 1>, kSize> rows{};
    for (std::size_t game = first; game < games.size(); game += 2) {
        const Luck::Measures& measures = games[game].luck.measures();
        for (std::size_t i = 0; i < kSize; ++i) {
            for (std::size_t j = 0; j < kSize; ++j)
                rows[i][j] += measures[i] * measures[j];
            rows[i][kSize] += measures[i] * (games[game].shots - meanShots);
        }
    }
    // Some measures repeat each other, or are always zero, under one preset.
    constexpr double kRidge = 1e-5;
    for (std::size_t i = 0; i < kSize; ++i)
        rows[i][i] += kRidge * (1 + rows[i][i]);
    for (std::size_t pivot = 0; pivot < kSize; ++pivot) {
        for (std::size_t i = 0; i < kSize; ++i) {
            const double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
            for (std::size_t j = 0; j <= kSize; ++j)
                rows[i][j] -= factor * rows[pivot][j];
        }
    }
    Luck::Measures mix{};
    for (std::size_t i = 0; i < kSize; ++i)
        mix[i] = rows[i][kSize] / rows[i][i];
    return mix;
}

} // namespace

void Luck::watch(const HitMap& map, const Volley& volley, const Fleet& fleet, OddsCache& cache)
{
    const BoardProblem position(map);
    const Belief belief = beliefFrom(position.problem(), *cache.tally(position.problem()), {});
    const PerLength savings = savingsByLength(position.problem(), belief);
    for (const BerthChance& each : belief) {
        const Ship ship = position.shipOf(each.berth);
        if (std::ranges::none_of(volley, [&](Cell cell) { return ship.covers(cell); }))
            continue;
        const bool there = std::ranges::any_of(fleet, [&](const Ship& real) {
            return real.origin == ship.origin && real.last() == ship.last();
        });
        addMeasures(measures_, position.problem(), each, savings[ship.length], (there ? 1 : 0) - each.chance);
    }
}

Mean meanWithoutLuck(const std::vector<WatchedGame>& games)
{
    Mean plain;
    for (const WatchedGame& game : games)
        plain.add(game.shots);
    const std::array mixes{fitMix(games, 1, plain.value()), fitMix(games, 0, plain.value())};
    Mean mean;
    for (std::size_t game = 0; game < games.size(); ++game) {
        const Luck::Measures& measures = games[game].luck.measures();
        mean.add(games[game].shots -
                 std::inner_product(measures.begin(), measures.end(), mixes[game % 2].begin(), 0.0));
    }
    return mean;
}

} // namespace gridfire::battleship
