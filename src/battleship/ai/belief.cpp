#include "battleship/ai/belief.h"

#include <cmath>
#include <numbers>

namespace gridfire::battleship {
namespace {

// Costs, in shots. With k boats afloat, about one sea cell in k + 1 is never shot.
constexpr double kSeaMissFloor = 0.15;
constexpr double kMissBesideWounded = 0.85; // One of these is seldom avoidable.
constexpr double kBitsForHittingWounded = 0.5;
constexpr double kTiny = 1e-9;

/// Good to five digits. Unlike std::log2, it gives the same digits everywhere.
double portableLog2(double value)
{
    int exponent = 0;
    const double fraction = std::frexp(value, &exponent);
    const double z = (fraction - 1) / (fraction + 1);
    const double zz = z * z;
    return exponent + 2 * std::numbers::log2e * z * (1 + zz * (1.0 / 3 + zz * (1.0 / 5 + zz / 7)));
}

double entropyTerm(double chance)
{
    return chance > kTiny ? -chance * portableLog2(chance) : 0;
}

/// What may be on and around one cell.
struct Prospect {
    double sinks = 0;
    double hitsWounded = 0;
    double claimedByWounded = 0; ///< On a wounded ship, or beside it.
    PerLength claimedByUnhurt{}; ///< By length.

    /// The chance that no ship is on the cell or beside it, as if ships lay independently.
    double openSea(const LayoutProblem& problem) const
    {
        double chance = std::max(0.0, 1 - claimedByWounded);
        for (const auto& [length, ships] : problem.fleet) {
            for (int ship = 0; ship < ships; ++ship)
                chance *= 1 - claimedByUnhurt[length] / ships;
        }
        return chance;
    }
};

} // namespace

Belief beliefFrom(const LayoutProblem& problem, const Tally& tally)
{
    Belief belief;
    belief.reserve(tally.berths.size());
    const bool anyHits = problem.hits.any();
    for (const auto& [berth, layouts] : tally.berths) {
        const double chance = static_cast<double>(layouts) / static_cast<double>(tally.total);
        if (layouts > 0)
            belief.push_back({berth, chance, anyHits && berth.cells().meets(problem.hits)});
    }
    return belief;
}

void tilt(Belief& belief, const BitWeights& liking)
{
    if (liking.empty())
        return;
    const auto groupOf = [](const BerthChance& each) { return each.wounded ? 0 : each.berth.length; };
    PerLength before{};
    PerLength after{};
    for (BerthChance& each : belief) {
        // The harmonic mean: one cell that the opponent shuns all but rules a berth out.
        double reluctance = 0;
        for (int i = 0; i < each.berth.length; ++i)
            reluctance += 1 / liking[each.berth.bit(i)];
        before[groupOf(each)] += each.chance;
        each.chance *= each.berth.length / reluctance;
        after[groupOf(each)] += each.chance;
    }
    for (BerthChance& each : belief)
        each.chance *= before[groupOf(each)] / after[groupOf(each)];
}

std::vector<double> coverOf(const LayoutProblem& problem, const Belief& belief)
{
    std::vector<double> chances(problem.bitCount());
    for (const BerthChance& each : belief) {
        for (int i = 0; i < each.berth.length; ++i)
            chances[each.berth.bit(i)] += each.chance;
    }
    return chances;
}

std::vector<Rating> rateByChance(const LayoutProblem& problem, const Belief& belief)
{
    const std::vector<double> chances = coverOf(problem, belief);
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

std::vector<Rating> rateByInformationPerWaste(const LayoutProblem& problem, const Belief& belief)
{
    std::vector<Prospect> prospects(problem.bitCount());
    for (const BerthChance& each : belief) {
        const WideBits cells = each.berth.cells();
        const WideBits decks = cells - problem.hits;
        if (decks.count() == 1)
            prospects[decks.first()].sinks += each.chance;
        if (each.wounded)
            decks.forEach([&](int bit) { prospects[bit].hitsWounded += each.chance; });
        (problem.claim(cells) & problem.water).forEach([&](int bit) {
            Prospect& prospect = prospects[bit];
            (each.wounded ? prospect.claimedByWounded : prospect.claimedByUnhurt[each.berth.length]) +=
                each.chance;
        });
    }

    const int boats = problem.fleet.back().length == 1 ? problem.fleet.back().ships : 0;
    const double seaMissCost = kSeaMissFloor + (1 - kSeaMissFloor) / (boats + 1);
    std::vector<Rating> ratings = rateByChance(problem, belief);
    for (Rating& rating : ratings) {
        const Prospect& prospect = prospects[rating.bit];
        const double miss = std::max(0.0, 1 - rating.value);
        const double bits = entropyTerm(miss) + entropyTerm(prospect.sinks) +
                            entropyTerm(rating.value - prospect.sinks) +
                            kBitsForHittingWounded * prospect.hitsWounded;
        const double sea = std::clamp(prospect.openSea(problem), 0.0, miss);
        const double besideWounded = std::clamp(prospect.claimedByWounded - rating.value, 0.0, miss - sea);
        const double waste =
            seaMissCost * sea + kMissBesideWounded * besideWounded + (miss - sea - besideWounded);
        rating.value = portableLog2(std::max(bits, kTiny) / std::max(waste, kTiny * kTiny));
    }
    return ratings;
}

} // namespace gridfire::battleship
