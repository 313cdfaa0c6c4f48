#pragma once

#include "battleship/ai/layouts/puzzle.h"

#include <memory>
#include <mutex>
#include <stop_token>
#include <unordered_map>

namespace gridfire::battleship {

/// Remembers the costly counts, above all those of the opening. It changes no result, only the time taken.
/// Any number of threads and games, under any rules, may share one.
class OddsCache {
public:
    static constexpr std::size_t kDefaultMegabytes = 50;

    OddsCache() = default;
    explicit OddsCache(std::size_t megabytes) : megabytes_(megabytes) {}

    /// Exact where a work budget allows, else sampled. Null if stopped.
    std::shared_ptr<const Tally> tally(const Puzzle& puzzle, const std::stop_token& stop = {});

private:
    struct PuzzleHash {
        std::size_t operator()(const Puzzle& puzzle) const
        {
            return puzzle.water.hash() + 3 * puzzle.hits.hash();
        }
    };
    using Tallies = std::unordered_map<Puzzle, std::shared_ptr<const Tally>, PuzzleHash>;

    std::shared_ptr<const Tally> recall(const Puzzle& puzzle);
    void remember(const Puzzle& puzzle, const std::shared_ptr<const Tally>& tally);

    std::size_t megabytes_ = kDefaultMegabytes;
    std::mutex mutex_;
    Tallies recent_;
    Tallies older_; ///< Forgotten when `recent_` next fills up, unless asked for before then.
    std::size_t recentBytes_ = 0;
};

} // namespace gridfire::battleship
