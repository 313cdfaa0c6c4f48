#include "battleship/ai/lookahead.h"

#include "battleship/ai/hunt.h"
#include "common/random.h"

#include <algorithm>

namespace gridfire::battleship {
namespace {

constexpr std::size_t kCandidates = 4;
constexpr int kPlanRepairs = 60;
constexpr int kWidestRepair = 4;
// While hunting: how much likelier a cell counts if the plan has it, or the shortest ship may be on it.
constexpr double kPlannedFavour = 1.2;
constexpr double kShortestShipFavour = 2;
// While finishing a ship: how much less likely than the best a cell may be, and what its use to the hunt is
// worth.
constexpr double kFinishingMargin = 0.25;
constexpr double kHuntWorth = 0.5;

template <class Test>
NarrowBits cellsWhere(const LayoutProblem& problem, Test test)
{
    NarrowBits cells;
    for (int y = 0; y < problem.height; ++y) {
        for (int x = 0; x < problem.width; ++x) {
            if (test(x, y))
                cells.set(y * problem.stride() + x);
        }
    }
    return cells;
}

/// Each set of diagonals that the shortest ship cannot slip between, and the empty pattern.
std::vector<NarrowBits> diagonalPatterns(const LayoutProblem& problem)
{
    const int spacing = problem.fleet.back().length;
    std::vector<NarrowBits> patterns(1);
    for (int offset = 0; offset < spacing; ++offset) {
        patterns.push_back(cellsWhere(problem, [&](int x, int y) { return (x + y) % spacing == offset; }));
        if (spacing > 2)
            patterns.push_back(cellsWhere(
                problem, [&](int x, int y) { return (x + problem.height - y) % spacing == offset; }));
    }
    return patterns;
}

NarrowBits randomPatch(const LayoutProblem& problem, Random& random)
{
    const Cell centre{random.below(problem.width), random.below(problem.height)};
    const Cell reach{1 + random.below(kWidestRepair), 1 + random.below(kWidestRepair)};
    return cellsWhere(problem, [&](int x, int y) {
        return std::abs(x - centre.x) <= reach.x && std::abs(y - centre.y) <= reach.y;
    });
}

/// Takes the best pattern for the whole board, then tries others on patches of it: wrecks and misses cut the
/// board into parts that each have their own best.
HuntPlan planHunt(const LayoutProblem& problem, Hunt& hunt, int repairs)
{
    const std::vector<NarrowBits> patterns = diagonalPatterns(problem);
    HuntPlan best = hunt.playOut({});
    const auto tryPattern = [&](const NarrowBits& pattern) {
        if (const HuntPlan plan = hunt.playOut(pattern); plan.cost < best.cost)
            best = plan;
    };
    std::for_each(patterns.begin() + 1, patterns.end(), tryPattern);
    Random random(Seed{}, "plan");
    for (int i = 0; i < repairs; ++i) {
        const NarrowBits patch = randomPatch(problem, random);
        tryPattern((best.shots - patch) | (random.pick(patterns) & patch));
    }
    return best;
}

void keepCandidates(std::vector<Rating>& ratings)
{
    std::ranges::stable_sort(ratings, std::greater{}, &Rating::value);
    ratings.resize(std::min(ratings.size(), kCandidates));
}

std::vector<Rating> rateHuntingShots(const LayoutProblem& problem, Belief belief)
{
    Hunt hunt(problem, belief);
    const HuntPlan plan = planHunt(problem, hunt, kPlanRepairs);
    for (BerthChance& each : belief)
        each.chance *= each.berth.length == problem.fleet.back().length ? kShortestShipFavour : 1;
    std::vector<Rating> ratings = rateByChance(problem, belief);
    for (Rating& rating : ratings)
        rating.value *= plan.shots.test(rating.bit) ? kPlannedFavour : 1;
    keepCandidates(ratings);
    for (Rating& rating : ratings)
        rating.value -= hunt.playOut(plan.pattern, rating.bit).cost;
    return ratings;
}

/// Some misses around a wounded ship cannot be helped, but they can fall where the hunt needs them.
std::vector<Rating> rateFinishingShots(const LayoutProblem& problem, const Belief& belief)
{
    std::vector<Rating> ratings = rateByChance(problem, belief);
    keepNearBest(ratings, kFinishingMargin);
    keepCandidates(ratings);
    if (ratings.size() == 1 || problem.shipCount() == 1)
        return ratings;
    Hunt hunt(problem, belief);
    const HuntPlan plan = planHunt(problem, hunt, 0);
    for (Rating& rating : ratings)
        rating.value -= kHuntWorth * hunt.playOut(plan.pattern, rating.bit).cost;
    return ratings;
}

} // namespace

std::vector<Rating> rateByLookahead(const LayoutProblem& problem, const Belief& belief)
{
    return problem.hits.none() ? rateHuntingShots(problem, belief) : rateFinishingShots(problem, belief);
}

NarrowBits plannedShots(const LayoutProblem& problem, const Belief& belief)
{
    Hunt hunt(problem, belief);
    return planHunt(problem, hunt, kPlanRepairs).shots;
}

} // namespace gridfire::battleship
