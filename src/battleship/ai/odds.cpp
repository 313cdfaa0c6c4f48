#include "battleship/ai/odds.h"

#include "battleship/ai/layouts/packer.h"

#include <algorithm>

namespace gridfire::battleship {
namespace {

bool canBeSunkBy(const Wreck& wreck, Cell target, const HitMap& map)
{
    const Rules& rules = map.rules();
    if (wreck.slot < 0 || wreck.slot >= rules.shipCount() || map.wrecks()[wreck.slot])
        return false;
    if (checkPlacement(rules, map.wrecks(), wreck.slot, wreck.ship) || !wreck.ship.covers(target))
        return false;
    return std::ranges::all_of(wreck.ship.cells(),
                               [&](Cell deck) { return deck == target || map.marks()[deck] == Mark::Hit; });
}

} // namespace

std::optional<Odds> computeOdds(const HitMap& map, OddsCache& cache, const std::stop_token& stop)
{
    const BoardProblem position(map);
    const auto tally = cache.tally(position.problem(), stop);
    if (!tally)
        return std::nullopt;
    return oddsFrom(*tally, position);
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
