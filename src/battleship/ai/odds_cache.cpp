#include "battleship/ai/odds_cache.h"

#include "battleship/ai/layouts/sampler.h"
#include "battleship/ai/layouts/ship_by_ship.h"
#include "battleship/ai/layouts/sweep.h"

#include <utility>

namespace gridfire::battleship {
namespace {

/// Counts of fewer layouts than these take a millisecond or two, and would only crowd out the costly ones.
bool isWorthKeeping(const LayoutProblem& problem, const Tally& tally)
{
    constexpr std::uint64_t kManyApart = 10'000'000'000;
    constexpr std::uint64_t kManyTouching = 100'000'000;
    return !tally.exact || tally.total >= (problem.apart ? kManyApart : kManyTouching);
}

std::optional<Tally> tallyAfresh(const LayoutProblem& problem, const std::stop_token& stop)
{
    for (const auto method : {countShipByShip, countBySweep, sampleLayouts}) {
        if (auto tally = method(problem, stop); tally || stop.stop_requested())
            return tally;
    }
    return std::nullopt;
}

} // namespace

std::shared_ptr<const Tally> OddsCache::tally(const LayoutProblem& problem, const std::stop_token& stop)
{
    std::shared_ptr<const Tally> known = recall(problem);
    if (!known) {
        std::optional<Tally> fresh = tallyAfresh(problem, stop);
        if (!fresh)
            return nullptr;
        known = std::make_shared<const Tally>(std::move(*fresh));
    }
    if (isWorthKeeping(problem, *known))
        remember(problem, known);
    return known;
}

std::shared_ptr<const Tally> OddsCache::recall(const LayoutProblem& problem)
{
    const std::scoped_lock lock(mutex_);
    for (const Tallies* tallies : {&recent_, &older_}) {
        if (const auto found = tallies->find(problem); found != tallies->end())
            return found->second;
    }
    return nullptr;
}

void OddsCache::remember(const LayoutProblem& problem, const std::shared_ptr<const Tally>& tally)
{
    const std::scoped_lock lock(mutex_);
    if (recent_.emplace(problem, tally).second)
        recentBytes_ += sizeof(LayoutProblem) + tally->berths.capacity() * sizeof(BerthCount);
    if (2 * recentBytes_ > megabytes_ * 1'000'000) {
        older_ = std::exchange(recent_, {});
        recentBytes_ = 0;
    }
}

} // namespace gridfire::battleship
