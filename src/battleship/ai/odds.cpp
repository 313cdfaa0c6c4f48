#include "battleship/ai/odds.h"

#include "battleship/ai/layouts/finding.h"

namespace gridfire::battleship {
namespace {

/// Counts of fewer layouts than these take a millisecond or two, and would only crowd out the costly ones.
bool isWorthKeeping(const LayoutProblem& problem, const Tally& tally)
{
    constexpr std::uint64_t kManyApart = 10'000'000'000;
    constexpr std::uint64_t kManyTouching = 100'000'000;
    return !tally.exact || tally.total >= (problem.apart ? kManyApart : kManyTouching);
}

bool canBeSunkBy(const Wreck& wreck, Cell target, const HitMap& map)
{
    const Rules& rules = map.rules();
    if (wreck.slot < 0 || wreck.slot >= rules.shipCount() || map.wrecks()[wreck.slot])
        return false;
    return !checkPlacement(rules, map.wrecks(), wreck.slot, wreck.ship) &&
           answerShot({wreck.ship}, map, target).answer == Answer::Sunk;
}

} // namespace

std::shared_ptr<const Tally> OddsCache::tally(const LayoutProblem& problem, const std::stop_token& stop)
{
    std::shared_ptr<const Tally> known;
    std::unique_lock lock(mutex_);
    for (const Tallies* tallies : {&older_, &recent_}) {
        if (const auto found = tallies->find(problem); found != tallies->end())
            known = found->second;
    }
    lock.unlock();
    for (const auto method : {countShipByShip, countBySweep, sampleLayouts}) {
        if (known)
            break;
        if (std::optional<Tally> fresh = method(problem, stop))
            known = std::make_shared<const Tally>(std::move(*fresh));
        else if (stop.stop_requested())
            return nullptr;
    }
    if (!known || !isWorthKeeping(problem, *known))
        return known;

    lock.lock();
    if (recent_.emplace(problem, known).second)
        recentBytes_ += sizeof(LayoutProblem) + known->berths.capacity() * sizeof(BerthCount);
    if (2 * recentBytes_ > megabytes_ * 1'000'000) {
        older_ = std::exchange(recent_, {});
        recentBytes_ = 0;
    }
    return known;
}

std::optional<Odds> computeOdds(const HitMap& map, OddsCache& cache, const std::stop_token& stop)
{
    const BoardProblem position(map);
    const auto tally = cache.tally(position.problem(), stop);
    return tally ? std::optional(oddsFrom(*tally, position)) : std::nullopt;
}

Odds oddsFrom(const Tally& tally, const BoardProblem& position)
{
    Odds odds{tally.exact, tally.total, Grid<std::uint64_t>(position.board())};
    for (const auto& [berth, layouts] : tally.berths) {
        for (int i = 0; i < berth.length; ++i)
            odds.counts[position.cellOf(berth.bit(i))] += layouts;
    }
    return odds;
}

Fit checkAnswer(const HitMap& map, const Shot& shot)
{
    if (!map.isOpen(shot.cell) || shot.wreck.has_value() != (shot.answer == Answer::Sunk))
        return Fit::CannotFit;
    if (shot.wreck && !canBeSunkBy(*shot.wreck, shot.cell, map))
        return Fit::CannotFit;
    HitMap after = map;
    after.record(shot);
    const LayoutProblem problem = BoardProblem(after).problem();
    if (!problem.water.contains(problem.hits))
        return Fit::CannotFit;
    if (const Fit fit = pack(problem).fit; fit != Fit::TooCrowded)
        return fit;
    const auto tally = OddsCache().tally(problem);
    if (tally->total > 0)
        return Fit::Fits;
    return tally->exact ? Fit::CannotFit : Fit::TooCrowded;
}

} // namespace gridfire::battleship
