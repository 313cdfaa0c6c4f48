#include "battleship/ai/hunt.h"

#include "battleship/ai/layouts/vector_width.h"

#include <algorithm>
#include <utility>

namespace gridfire::battleship {
namespace {

constexpr float kPatternFavour = 1.6F;
// Finding any ship soon is worth something too, because the plan can then be fitted to the rest.
constexpr float kEarlyFindWorth = 0.1F;
constexpr float kNegligible = 1e-3F;

} // namespace

Hunt::Hunt(const LayoutProblem& problem, const Belief& belief) : steps_{1, problem.stride()}
{
    std::array<std::size_t, kMaxShipLength + 1> quarryOfLength{};
    for (const ShipGroup& group : problem.fleet) {
        quarryOfLength[group.length] = start_.size();
        start_.push_back({group});
    }
    for (const auto& [berth, chanceOfAny, wounded] : belief) {
        if (wounded)
            continue;
        Quarry& quarry = start_[quarryOfLength[berth.length]];
        const auto chance = static_cast<float>(chanceOfAny / quarry.group.ships);
        quarry.found -= chance;
        quarry.berths[berth.step == 1 ? 0 : 1][berth.start] = chance;
        for (int i = 0; i < berth.length; ++i)
            quarry.cells[berth.bit(i)] += chance;
    }
}

HuntPlan Hunt::playOut(const NarrowBits& pattern, std::optional<int> first)
{
    quarries_ = start_;
    PerBit favour;
    favour.fill(1);
    pattern.forEach([&](int bit) { favour[bit] = kPatternFavour; });
    return runVectorised([&] {
        HuntPlan plan{pattern};
        for (int shot = 0; shot < NarrowBits::kSize; ++shot) {
            float hidden = 0;
            for (const Quarry& quarry : quarries_)
                hidden += static_cast<float>(quarry.group.ships) * (1 - quarry.found);
            if (hidden < kNegligible)
                break;
            plan.cost += 1 - allFound() + kEarlyFindWorth * hidden;
            const int bit = shot == 0 && first ? *first : bestShot(favour);
            plan.shots.set(bit);
            shoot(bit);
        }
        return plan;
    });
}

float Hunt::allFound() const
{
    float chance = 1;
    for (const Quarry& quarry : quarries_) {
        for (int ship = 0; ship < quarry.group.ships; ++ship)
            chance *= quarry.found;
    }
    return chance;
}

int Hunt::bestShot(const PerBit& favour) const
{
    const float all = allFound();
    PerBit scores{};
    for (const Quarry& quarry : quarries_) {
        // Finding a ship ends the search if all the others have been found.
        const float othersFound = quarry.found > kNegligible ? all / quarry.found : 0;
        const float worth = static_cast<float>(quarry.group.ships) * (othersFound + kEarlyFindWorth);
        for (std::size_t bit = 0; bit < scores.size(); ++bit)
            scores[bit] += worth * quarry.cells[bit];
    }
    // Positive floats sort like integers. With the cell in the lowest bits, one vector maximum finds it.
    constexpr std::int32_t kCellBits = NarrowBits::kSize - 1;
    std::int32_t best = 0;
    for (std::int32_t bit = 0; bit <= kCellBits; ++bit)
        best = std::max(best, (std::bit_cast<std::int32_t>(scores[bit] * favour[bit]) & ~kCellBits) | bit);
    return best & kCellBits;
}

void Hunt::shoot(int bit)
{
    for (Quarry& quarry : quarries_) {
        const int length = quarry.group.length;
        for (std::size_t direction = 0; direction < steps_.size(); ++direction) {
            const int step = steps_[direction];
            for (int start = bit; start >= 0 && start > bit - length * step; start -= step) {
                const float chance = std::exchange(quarry.berths[direction][start], 0.0F);
                quarry.found += chance;
                for (int i = 0; chance > 0 && i < length; ++i)
                    quarry.cells[start + i * step] -= chance;
            }
        }
    }
}

} // namespace gridfire::battleship
