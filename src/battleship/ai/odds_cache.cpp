#include "battleship/ai/odds_cache.h"

#include "battleship/ai/layouts/sampler.h"
#include "battleship/ai/layouts/ship_by_ship.h"
#include "battleship/ai/layouts/sweep.h"

#include <utility>

namespace gridfire::battleship {
namespace {

/// Counts of fewer layouts than these take a millisecond or two, and would only crowd out the costly ones.
bool isWorthKeeping(const Puzzle& puzzle, const Tally& tally)
{
    constexpr std::uint64_t kManyApart = 10'000'000'000;
    constexpr std::uint64_t kManyTouching = 100'000'000;
    return !tally.exact || tally.total >= (puzzle.apart ? kManyApart : kManyTouching);
}

std::optional<Tally> tallyAfresh(const Puzzle& puzzle, const std::stop_token& stop)
{
    for (const auto method : {countShipByShip, countBySweep, sampleLayouts}) {
        if (auto tally = method(puzzle, stop); tally || stop.stop_requested())
            return tally;
    }
    return std::nullopt;
}

} // namespace

std::shared_ptr<const Tally> OddsCache::tally(const Puzzle& puzzle, const std::stop_token& stop)
{
    std::shared_ptr<const Tally> known = recall(puzzle);
    if (!known) {
        std::optional<Tally> fresh = tallyAfresh(puzzle, stop);
        if (!fresh)
            return nullptr;
        known = std::make_shared<const Tally>(std::move(*fresh));
    }
    if (isWorthKeeping(puzzle, *known))
        remember(puzzle, known);
    return known;
}

std::shared_ptr<const Tally> OddsCache::recall(const Puzzle& puzzle)
{
    const std::scoped_lock lock(mutex_);
    for (const Tallies* tallies : {&recent_, &older_}) {
        if (const auto found = tallies->find(puzzle); found != tallies->end())
            return found->second;
    }
    return nullptr;
}

void OddsCache::remember(const Puzzle& puzzle, const std::shared_ptr<const Tally>& tally)
{
    const std::scoped_lock lock(mutex_);
    if (recent_.emplace(puzzle, tally).second)
        recentBytes_ += sizeof(Puzzle) + tally->berths.capacity() * sizeof(BerthCount);
    if (2 * recentBytes_ > megabytes_ * 1'000'000) {
        older_ = std::exchange(recent_, {});
        recentBytes_ = 0;
    }
}

} // namespace gridfire::battleship
