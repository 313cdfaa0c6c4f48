#pragma once

#include "battleship/ai/layouts/layout_problem.h"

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
    std::shared_ptr<const Tally> tally(const LayoutProblem& problem, const std::stop_token& stop = {});

private:
    struct ProblemHash {
        std::size_t operator()(const LayoutProblem& problem) const
        {
            return problem.water.hash() + 3 * problem.hits.hash();
        }
    };
    using Tallies = std::unordered_map<LayoutProblem, std::shared_ptr<const Tally>, ProblemHash>;

    std::shared_ptr<const Tally> recall(const LayoutProblem& problem);
    void remember(const LayoutProblem& problem, const std::shared_ptr<const Tally>& tally);

    std::size_t megabytes_ = kDefaultMegabytes;
    std::mutex mutex_;
    Tallies recent_;
    Tallies older_; ///< Forgotten when `recent_` next fills up, unless asked for before then.
    std::size_t recentBytes_ = 0;
};

} // namespace gridfire::battleship
