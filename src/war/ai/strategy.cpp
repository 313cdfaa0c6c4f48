#include "war/ai/strategy.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace gridfire::war {
namespace {

constexpr int kRoundsPerPlan = 12;
constexpr int kRaiders = 2;
// How far out a lane swings. At 100 it follows the edges of a square map.
constexpr int kFlankPercent = 50;
constexpr int kRaidPercent = 90;

} // namespace

Strategy::Strategy(const Observation& view, Seed seed) : view_(view)
{
    Random luck(seed, "war plan", (view.round - 1) / kRoundsPerPlan);
    approach_ = luck.pick(std::array{Approach::Push, Approach::Flank, Approach::Raid});
    wing_ = luck.pick(std::array{-1, 1});
    for (const Unit& unit : view.units) {
        if (approach_ == Approach::Raid && !view.scenario && unit.type == UnitType::Tank &&
            raiders_.size() < kRaiders)
            raiders_.insert(unit.cell);
    }
}

int Strategy::offLane(const Unit& unit, Cell cell) const
{
    // A scenario's own ground says which way to go.
    if (view_.scenario)
        return 0;
    const int swing = isRaider(unit) ? kRaidPercent : approach_ == Approach::Flank ? kFlankPercent : 0;
    // Along and across the line between the bases, both scaled by its length.
    const Cell axis = view_.enemyBase() - view_.ownBase();
    const Cell place = cell - view_.ownBase();
    const int whole = axis.x * axis.x + axis.y * axis.y;
    const int along = std::clamp(place.x * axis.x + place.y * axis.y, 0, whole);
    const int across = place.x * axis.y - place.y * axis.x;
    const int wanted = wing_ * swing * std::min(along, whole - along);
    return std::abs(100 * across - wanted) / std::max(std::abs(axis.x), std::abs(axis.y));
}

} // namespace gridfire::war
