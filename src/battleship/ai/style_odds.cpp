#include "battleship/ai/style_odds.h"

#include "battleship/ai/reweigh.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace gridfire::battleship {
namespace {

std::vector<Ship> shipsOf(const Belief& belief, const BoardProblem& position)
{
    std::vector<Ship> ships;
    ships.reserve(belief.size());
    for (const BerthChance& each : belief)
        ships.push_back(position.shipOf(each.berth));
    return ships;
}

std::vector<double> likingsFor(const std::vector<Ship>& ships, const Leaning& leaning, const Rules& rules,
                               const Grid<int>& favourites)
{
    std::vector<double> likings;
    likings.reserve(ships.size());
    for (const Ship& ship : ships)
        likings.push_back(likingFor(ship, leaning, rules, favourites));
    return likings;
}

/// For each berth, the factors of a style with gaps for the wrecks and the other ships' hits that it touches.
std::vector<double> gapFactors(const HitMap& map, const LayoutProblem& problem, const Belief& belief,
                               const std::vector<Ship>& ships)
{
    std::vector<double> factors(belief.size(), 1);
    for (std::size_t i = 0; i < belief.size(); ++i) {
        for (const auto& wreck : map.wrecks())
            factors[i] *= wreck && gapBetween(*wreck, ships[i]) == 1 ? kTouchDespiteGaps : 1;
        if (problem.hits.none())
            continue;
        const WideBits cells = belief[i].berth.cells();
        // Two wounded ships that touch share the factor.
        if (problem.around(cells).meets(problem.hits - cells))
            factors[i] *= belief[i].wounded ? std::sqrt(kTouchDespiteGaps) : kTouchDespiteGaps;
    }
    return factors;
}

} // namespace

std::optional<StyleOdds> StyleOdds::under(const Rules& rules, OddsCache& cache, const std::stop_token& stop)
{
    const BoardProblem empty{HitMap(rules)};
    const auto tally = cache.tally(empty.problem(), stop);
    if (!tally || tally->total == 0)
        return std::nullopt;
    return StyleOdds(rules, empty, *tally);
}

StyleOdds::StyleOdds(const Rules& rules, const BoardProblem& empty, const Tally& tally)
    : rules_(rules), empty_(empty.problem()), opening_(beliefFrom(empty_, tally, {})),
      ships_(shipsOf(opening_, empty))
{
}

double StyleOdds::evidenceOf(const Draft& known, const Leaning& leaning, const Grid<int>& favourites) const
{
    double weight = 1;
    for (const auto& ship : known)
        weight *= ship ? likingFor(*ship, leaning, rules_, favourites) : 1;
    return weight / reweigh(empty_, opening_, likingsFor(ships_, leaning, rules_, favourites)).meanWeight;
}

PerHaunt StyleOdds::evidenceOf(const Fleet& fleet, const Grid<int>& favourites) const
{
    PerHaunt evidence{};
    for (const Leaning& leaning : allLeanings())
        evidence[static_cast<std::size_t>(leaning.haunt)] +=
            leaning.part * evidenceOf(toDraft(fleet), leaning, favourites);
    return evidence;
}

Belief StyleOdds::expect(const HitMap& map, const BoardProblem& position, Belief uniform,
                         const Habits& habits) const
{
    const LayoutProblem& problem = position.problem();
    const std::vector<Ship> ships = shipsOf(uniform, position);
    std::vector<double> mixed(uniform.size());
    double total = 0;
    const auto mixIn = [&](double share, const std::vector<double>& weights) {
        const Reweighed style = reweigh(problem, uniform, weights);
        total += share * style.meanWeight;
        for (std::size_t i = 0; i < mixed.size(); ++i)
            mixed[i] += share * style.meanWeight * style.chances[i];
    };

    const StyleShares& shares = habits.styles.value();
    const auto gaps = problem.apart ? std::vector<double>() : gapFactors(map, problem, uniform, ships);
    const double oddsOnGaps =
        evidenceOfGaps(rules_, map.wrecks()) * shares.spaced / (StyleShares::kWhole - shares.spaced);
    for (const Leaning& leaning : allLeanings()) {
        const double share =
            shares.of(leaning.haunt) * leaning.part * evidenceOf(map.wrecks(), leaning, habits.ships);
        std::vector<double> weights = likingsFor(ships, leaning, rules_, habits.ships);
        mixIn(share, weights);
        if (problem.apart)
            continue;
        std::ranges::transform(weights, gaps, weights.begin(), std::multiplies{});
        mixIn(share * oddsOnGaps, weights);
    }
    for (std::size_t i = 0; i < mixed.size(); ++i)
        uniform[i].chance = mixed[i] / total;
    return uniform;
}

} // namespace gridfire::battleship
