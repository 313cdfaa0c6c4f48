#include "battleship/ai/admiral.h"

#include "battleship/ai/information.h"
#include "battleship/ai/lookahead.h"

namespace gridfire::battleship {
namespace {

/// Shots rated this close to the best are as good, and choosing among them keeps the admiral unpredictable.
constexpr double kAsGood = 0.003;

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
    Belief belief = beliefFrom(position.puzzle(), *tally, position.weightsOf(habits.ships));
    if (count == 1)
        return {position.cellOf(random.pick(admiralRatings(position.puzzle(), belief)).bit)};
    std::vector<Cell> volley;
    while (std::ssize(volley) < count && !belief.empty()) {
        std::vector<Rating> ratings = rateByChance(position.puzzle(), belief);
        keepNearBest(ratings, kAsGood);
        const int bit = random.pick(ratings).bit;
        volley.push_back(position.cellOf(bit));
        std::erase_if(belief, [&](const BerthChance& each) { return each.berth.cells().test(bit); });
    }
    return volley;
}

} // namespace gridfire::battleship
