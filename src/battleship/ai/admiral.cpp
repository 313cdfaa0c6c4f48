#include "battleship/ai/admiral.h"

#include "battleship/ai/information.h"
#include "battleship/ai/lookahead.h"
#include "battleship/ai/style_odds.h"
#include "battleship/ai/volley_search.h"

namespace gridfire::battleship {
namespace {

Belief beliefOn(const HitMap& map, const BoardProblem& position, const Tally& tally, const Habits& habits,
                OddsCache& cache, const std::stop_token& stop)
{
    if (const auto styles = habits.styles ? StyleOdds::under(map.rules(), cache, stop) : std::nullopt)
        return styles->expect(map, position, beliefFrom(position.problem(), tally, {}), habits);
    return beliefFrom(position.problem(), tally, position.weightsOf(habits.ships));
}

} // namespace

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

std::vector<Cell> admiralVolley(const HitMap& map, int count, const Habits& habits, Random& random,
                                OddsCache& cache, const std::stop_token& stop)
{
    const BoardProblem position(map, random.below(BoardProblem::kViews));
    const auto tally = cache.tally(position.problem(), stop);
    if (!tally || tally->total == 0)
        return {};
    const Belief belief = beliefOn(map, position, *tally, habits, cache, stop);
    if (count == 1)
        return {position.cellOf(random.pick(admiralRatings(position.problem(), belief)).bit)};
    std::vector<Cell> volley;
    for (const int bit : planVolley(position.problem(), belief, count, random))
        volley.push_back(position.cellOf(bit));
    return volley;
}

} // namespace gridfire::battleship
