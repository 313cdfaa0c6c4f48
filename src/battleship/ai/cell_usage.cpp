#include "battleship/ai/cell_usage.h"

#include "battleship/rules/habits.h"

#include <algorithm>
#include <cmath>

namespace gridfire::battleship {
namespace {

/// Chance alone gives a surprise near 1, and seldom more than this.
constexpr double kSurpriseOfChance = 1.6;
constexpr double kMostTrust = 0.95;

} // namespace

void CellUsage::add(Cell cell, bool used, double chance)
{
    seen_[cell] += used ? 1 : 0;
    expected_[cell] += chance;
    variance_[cell] += chance * (1 - chance);
}

double CellUsage::surprise() const
{
    double sum = 0;
    for (const Cell cell : seen_.size().cells()) {
        const double excess = seen_[cell] - expected_[cell];
        if (variance_[cell] > 0)
            sum += excess * excess / variance_[cell];
    }
    return sum / seen_.size().area();
}

Grid<int> CellUsage::weights() const
{
    const double found = surprise();
    if (found <= kSurpriseOfChance)
        return {};
    const double trust = std::min(kMostTrust, 1 - 1 / found);
    Grid<int> grid(seen_.size(), Habits::kNeutral);
    for (const Cell cell : grid.size().cells()) {
        if (expected_[cell] == 0)
            continue;
        const double weight = Habits::kNeutral * (1 - trust + trust * seen_[cell] / expected_[cell]);
        grid[cell] =
            std::clamp(static_cast<int>(std::lround(weight)), Habits::kMinWeight, Habits::kMaxWeight);
    }
    return grid;
}

} // namespace gridfire::battleship
