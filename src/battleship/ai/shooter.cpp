#include "battleship/ai/shooter.h"

#include "battleship/ai/admiral.h"
#include "battleship/ai/style_odds.h"

namespace gridfire::battleship {
namespace {

/// The cells that the admiral rates best, or as good. Some ship must be afloat.
std::vector<Rating> admiralRatings(const LayoutProblem& problem, const Belief& belief)
{
    const bool boatsAfloat = problem.fleet.back().length == 1;
    std::vector<Rating> ratings;
    if (problem.apart && (boatsAfloat || problem.hits.any()))
        ratings = rateByInformationPerWaste(problem, belief);
    else if (problem.isNarrow() && !boatsAfloat)
        ratings = rateByLookahead(problem, belief);
    else
        ratings = rateByChance(problem, belief);
    keepNearBest(ratings, kAsGood);
    return ratings;
}

/// Up to `count` cells: fewer if no more could hold a ship, none if stopped or if no layout was found. A lone
/// shot is one of admiralRatings, at random.
std::vector<Cell> admiralVolley(const HitMap& map, int count, const Habits& habits, Random& random,
                                OddsCache& cache, const std::stop_token& stop)
{
    const BoardProblem position(map, random.below(BoardProblem::kViews));
    const auto tally = cache.tally(position.problem(), stop);
    if (!tally || tally->total == 0)
        return {};
    Belief belief = beliefFrom(position.problem(), *tally);
    if (const auto styles = habits.styles ? StyleOdds::under(map.rules(), cache, stop) : std::nullopt)
        belief = styles->expect(map, position, std::move(belief), habits);
    else
        tilt(belief, position.weightsOf(habits.ships));
    if (count == 1)
        return {position.cellOf(random.pick(admiralRatings(position.problem(), belief)).bit)};
    return mapped(planVolley(position.problem(), belief, count, random),
                  [&](int bit) { return position.cellOf(bit); });
}

/// The cells among which `level` draws the next shot of a volley that so far has those `called`.
std::vector<Cell> targetsOf(Level level, const HitMap& map, const Volley& called)
{
    HitMap ifAllMiss = map;
    for (const Cell cell : called)
        ifAllMiss.record({cell, Answer::Miss});
    std::vector<Cell> open = ifAllMiss.cellsMarked(Mark::Unknown);
    if (level >= Level::Captain) {
        const Grid<std::uint64_t> votes = captainVotes(ifAllMiss);
        const std::uint64_t most = *std::ranges::max_element(votes);
        std::erase_if(open, [&](Cell cell) { return votes[cell] < most; });
    }
    return level == Level::Sailor ? sailorTargets(map, open) : open;
}

} // namespace

Volley chooseVolley(Level level, const HitMap& map, int count, Seed seed, const Habits& habits,
                    OddsCache& cache, const std::stop_token& stop)
{
    count = std::min(count, static_cast<int>(map.cellsMarked(Mark::Unknown).size()));
    if (count <= 0 || map.allSunk() || stop.stop_requested())
        return {};
    Random random(seed, "shot", map.shots().size());
    Volley volley;
    if (level == Level::Admiral)
        volley = admiralVolley(map, count, habits, random, cache, stop);
    // Where the admiral sees no more cells that could hold a ship, it goes on as a captain.
    while (std::ssize(volley) < count && !stop.stop_requested())
        volley.push_back(random.pick(targetsOf(level, map, volley)));
    return stop.stop_requested() ? Volley{} : volley;
}

std::vector<Cell> sailorTargets(const HitMap& map, const std::vector<Cell>& choices)
{
    const auto inAnyDirection = [](auto test) { return std::ranges::any_of(kOrthogonalSteps, test); };
    const auto extendsLine = [&](Cell cell) {
        return inAnyDirection(
            [&](Cell step) { return map.isHit(cell + step) && map.isHit(cell + step * 2); });
    };
    const bool followingLines = std::ranges::any_of(map.cellsMarked(Mark::Unknown), extendsLine);
    const auto isLead = [&](Cell cell) {
        return map.isHit(cell) &&
               !(followingLines && inAnyDirection([&](Cell step) { return map.isHit(cell + step); }));
    };
    const auto isBesideLead = [&](Cell cell) {
        return inAnyDirection([&](Cell step) { return isLead(cell + step); });
    };

    std::vector<Cell> targets = filtered(choices, extendsLine);
    if (targets.empty())
        targets = filtered(choices, isBesideLead);
    return targets.empty() ? choices : targets;
}

Grid<std::uint64_t> captainVotes(const HitMap& map)
{
    constexpr std::uint64_t kVotesPerHit = 50;
    const BoardProblem position(map);
    const LayoutProblem& problem = position.problem();
    std::vector<std::uint64_t> votesByBit(problem.bitCount());
    for (const Berth& berth : problem.berths()) {
        std::uint64_t weight = std::ranges::find(problem.fleet, berth.length, &ShipGroup::length)->ships;
        for (int i = 0; i < berth.length; ++i)
            weight *= problem.hits.test(berth.bit(i)) ? kVotesPerHit : 1;
        for (int i = 0; i < berth.length; ++i)
            votesByBit[berth.bit(i)] += weight;
    }
    Grid<std::uint64_t> votes(map.rules().board);
    (problem.water - problem.hits).forEach([&](int bit) { votes[position.cellOf(bit)] = votesByBit[bit]; });
    return votes;
}

} // namespace gridfire::battleship
