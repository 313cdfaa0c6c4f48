#include "battleship/ai/belief.h"

#include <algorithm>

namespace gridfire::battleship {
namespace {

/// The harmonic mean: one cell that the opponent shuns all but rules a berth out.
double likingFor(const Berth& berth, const BitWeights& liking)
{
    double reluctance = 0;
    for (int i = 0; i < berth.length; ++i)
        reluctance += 1 / liking[berth.bit(i)];
    return berth.length / reluctance;
}

/// Habits say where ships are, not how many: chance only moves among the unhurt ships of one length, and
/// among the wounded.
void tilt(Belief& belief, const BitWeights& liking)
{
    const auto groupOf = [](const BerthChance& each) { return each.wounded ? 0 : each.berth.length; };
    std::array<double, kMaxShipLength + 1> before{};
    std::array<double, kMaxShipLength + 1> after{};
    for (BerthChance& each : belief) {
        before[groupOf(each)] += each.chance;
        each.chance *= likingFor(each.berth, liking);
        after[groupOf(each)] += each.chance;
    }
    for (BerthChance& each : belief)
        each.chance *= before[groupOf(each)] / after[groupOf(each)];
}

} // namespace

Belief beliefFrom(const LayoutProblem& problem, const Tally& tally, const BitWeights& liking)
{
    Belief belief;
    belief.reserve(tally.berths.size());
    const bool anyHits = problem.hits.any();
    for (const auto& [berth, layouts] : tally.berths) {
        const double chance = static_cast<double>(layouts) / static_cast<double>(tally.total);
        if (layouts > 0)
            belief.push_back({berth, chance, anyHits && berth.cells().meets(problem.hits)});
    }
    if (!liking.empty())
        tilt(belief, liking);
    return belief;
}

std::vector<Rating> rateByChance(const LayoutProblem& problem, const Belief& belief)
{
    std::vector<double> chances(problem.bitCount());
    for (const BerthChance& each : belief) {
        for (int i = 0; i < each.berth.length; ++i)
            chances[each.berth.bit(i)] += each.chance;
    }
    std::vector<Rating> ratings;
    (problem.water - problem.hits).forEach([&](int bit) {
        if (chances[bit] > 0)
            ratings.push_back({bit, chances[bit]});
    });
    return ratings;
}

void keepNearBest(std::vector<Rating>& ratings, double margin)
{
    if (ratings.empty())
        return;
    const double best = std::ranges::max(ratings, {}, &Rating::value).value;
    std::erase_if(ratings, [&](const Rating& rating) { return rating.value < best - margin; });
}

} // namespace gridfire::battleship
