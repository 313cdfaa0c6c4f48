#include "battleship/ai/admiral.h"

#include "battleship/ai/information.h"
#include "battleship/ai/lookahead.h"
#include "battleship/ai/style_odds.h"
#include "battleship/ai/volley_search.h"

namespace gridfire::battleship {
namespace {

Belief beliefOn(const HitMap& map, const BoardPuzzle& position, const Tally& tally, const Habits& habits,
                OddsCache& cache, const std::stop_token& stop)
{
    if (const auto styles = habits.styles ? StyleOdds::under(map.rules(), cache, stop) : std::nullopt)
        return styles->expect(map, position, beliefFrom(position.puzzle(), tally, {}), habits);
    return beliefFrom(position.puzzle(), tally, position.weightsOf(habits.ships));
}

} // namespace

std::vector<Rating> admiralRatings(const Puzzle& puzzle, const Belief& belief)
{
    const bool boatsAfloat = puzzle.fleet.back().length == 1;
    std::vector<Rating> ratings;
    if (puzzle.apart && (boatsAfloat || puzzle.hits.any()))
        ratings = rateByInformationPerWaste(puzzle, belief);
    else if (puzzle.isNarrow() && !boatsAfloat)
        ratings = rateByLookahead(puzzle, belief);
    else
        ratings = rateByChance(puzzle, belief);
    keepNearBest(ratings, kAsGood);
    return ratings;
}

std::vector<Cell> admiralVolley(const HitMap& map, int count, const Habits& habits, Random& random,
                                OddsCache& cache, const std::stop_token& stop)
{
    const BoardPuzzle position(map, random.below(BoardPuzzle::kViews));
    const auto tally = cache.tally(position.puzzle(), stop);
    if (!tally || tally->total == 0)
        return {};
    const Belief belief = beliefOn(map, position, *tally, habits, cache, stop);
    if (count == 1)
        return {position.cellOf(random.pick(admiralRatings(position.puzzle(), belief)).bit)};
    std::vector<Cell> volley;
    for (const int bit : planVolley(position.puzzle(), belief, count, random))
        volley.push_back(position.cellOf(bit));
    return volley;
}

} // namespace gridfire::battleship
