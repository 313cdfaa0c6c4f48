#pragma once

#include "battleship/ai/board_problem.h"

#include <memory>
#include <mutex>
#include <unordered_map>

namespace gridfire::battleship {

/// Remembers the costly counts, above all those of the opening. It changes no result, only the time taken.
/// Any number of threads and games, under any rules, may share one.
class OddsCache {
public:
    OddsCache() = default;
    explicit OddsCache(std::size_t megabytes) : megabytes_(megabytes) {}

    /// Exact where a work budget allows, else sampled. Null if stopped.
    std::shared_ptr<const Tally> tally(const LayoutProblem& problem, const std::stop_token& stop = {});

private:
    struct ProblemHash {
        std::size_t operator()(const LayoutProblem& problem) const
        {
            return problem.water.hash() + 3 * problem.hits.hash();
        }
    };
    using Tallies = std::unordered_map<LayoutProblem, std::shared_ptr<const Tally>, ProblemHash>;

    std::size_t megabytes_ = 50;
    std::mutex mutex_;
    Tallies recent_;
    Tallies older_; ///< Forgotten when `recent_` next fills up, unless asked for before then.
    std::size_t recentBytes_ = 0;
};

/// The layouts of the ships afloat that agree with every answer so far. Ships of equal length are
/// interchangeable.
struct Odds {
    bool exact = true;       ///< Otherwise the layouts counted are a sample. Always exact under the presets.
    std::uint64_t total = 0; ///< 0 if none fits or, when sampled, if none was found.
    /// How many have a ship afloat on each cell: all of them on a hit, none on a sunk ship.
    Grid<std::uint64_t> counts;

    double chanceAt(Cell cell) const
    {
        return total == 0 ? 0 : static_cast<double>(counts[cell]) / static_cast<double>(total);
    }

    friend bool operator==(const Odds&, const Odds&) = default;
};

/// Takes up to a few tenths of a second. Nothing if stopped.
std::optional<Odds> computeOdds(const HitMap& map, OddsCache& cache, const std::stop_token& stop = {});

/// The odds on the board, given a tally of the position's problem.
Odds oddsFrom(const Tally& tally, const BoardProblem& position);

/// Whether some layout gives every answer in `map` and then `shot`. That covers all that HitMap::record
/// takes on trust: that the cell is open, and that a wreck is the ship afloat in its slot, lying on this cell
/// and on hits. Never TooCrowded under the presets.
Fit checkAnswer(const HitMap& map, const Shot& shot);

} // namespace gridfire::battleship
