#include "battleship/ai/admiral.h"
#include "battleship/ai/layouts/vector_width.h"

namespace gridfire::battleship {
namespace {

constexpr float kPatternFavour = 1.6F;
// Finding any ship soon is worth something too, because the plan can then be fitted to the rest.
constexpr float kEarlyFindWorth = 0.1F;
constexpr float kNegligible = 1e-3F;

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

NarrowBits cellsWhere(const LayoutProblem& problem, const auto& test)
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
        const Cell centre{random.below(problem.width), random.below(problem.height)};
        const Cell reach{1 + random.below(kWidestRepair), 1 + random.below(kWidestRepair)};
        const NarrowBits patch = cellsWhere(problem, [&](int x, int y) {
            return std::abs(x - centre.x) <= reach.x && std::abs(y - centre.y) <= reach.y;
        });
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

std::vector<Rating> rateByLookahead(const LayoutProblem& problem, const Belief& belief)
{
    if (problem.hits.none())
        return rateHuntingShots(problem, belief);
    // Some misses around a wounded ship cannot be helped, but they can fall where the hunt needs them.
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

NarrowBits plannedShots(const LayoutProblem& problem, const Belief& belief)
{
    Hunt hunt(problem, belief);
    return planHunt(problem, hunt, kPlanRepairs).shots;
}

} // namespace gridfire::battleship
