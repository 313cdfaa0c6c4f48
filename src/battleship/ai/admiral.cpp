#include "battleship/ai/admiral.h"

#include "battleship/ai/chart.h"

namespace gridfire::battleship {

std::vector<Cell> admiralTargets(const HitMap& map, const Habits& habits, OddsCache& cache,
                                 const std::stop_token& stop)
{
    const Chart chart(map);
    const Puzzle& puzzle = chart.puzzle();
    const auto tally = cache.tally(puzzle, stop);
    if (!tally || tally->total == 0)
        return {};
    const BitWeights liking = chart.weightsOf(habits.ships);
    std::vector<double> scores(puzzle.bitCount());
    for (const auto& [berth, layouts] : tally->berths) {
        for (int i = 0; i < berth.length; ++i) {
            if (const int bit = berth.bit(i); !puzzle.hits.test(bit))
                scores[bit] += static_cast<double>(layouts) * (liking.empty() ? 1 : liking[bit]);
        }
    }
    const double best = *std::ranges::max_element(scores);
    std::vector<Cell> targets;
    for (int bit = 0; bit < puzzle.bitCount(); ++bit) {
        if (scores[bit] == best)
            targets.push_back(chart.cellOf(bit));
    }
    return targets;
}

} // namespace gridfire::battleship
