#include "war/ai/destinations.h"
#include "war/ai/player.h"
#include "war/ai/purchases.h"
#include "war/ai/skirmish.h"
#include "war/rules/paths.h"

#include <limits>

namespace gridfire::war {
namespace {

constexpr std::size_t kMostPasses = 2;
constexpr int kQuietDestinations = 4;

/// Hill climbing over whole deployments: one unit at a time tries each of its destinations.
class Search {
public:
    Search(const Observation& view, const Intel& intel, const Weights& weights, Seed seed,
           const std::stop_token& stop)
        : view_(view), intel_(intel), weights_(weights), stop_(stop),
          destinations_(surveyDestinations(view, intel, weights, seed)), skirmish_(view, intel, weights),
          order_(view.units.size()), unexplored_(view.chart.unexplored())
    {
        // Scouts go before guns, which can then still act on what is found; the front goes first.
        const auto rank = [&view](std::size_t index) {
            const Unit& unit = view.units[index];
            return std::pair(isGun(unit.type), manhattanDistance(unit.cell, view.enemyBase()));
        };
        std::iota(order_.begin(), order_.end(), 0);
        std::ranges::stable_sort(order_, {}, rank);
        for (std::size_t index = 0; index < destinations_.size(); ++index) {
            const Unit& unit = view.units[index];
            still_.cells.push_back(unit.cell);
            still_.destinationWorths.push_back(findAt(destinations_[index], unit.cell)->worth);
            // Far from any fight one cell is much like the next, so only the best few are tried.
            int quiet = 0;
            std::erase_if(destinations_[index], [&](const Destination& destination) {
                return destination.cell != unit.cell && skirmish_.isQuiet(unit.type, destination.cell) &&
                       ++quiet > kQuietDestinations;
            });
        }
    }

    /// The marches to the best cells, in an order in which each is legal. After a stop request they are poor.
    std::vector<March> run()
    {
        const int caution = weights_.cautionPercent * 100 / intel_.nervePercent;
        Candidate best = still_;
        climb(best, caution, kMostPasses);
        if (weights_.charges && !view_.enemies.empty()) {
            // No unit gains by charging alone, so a charge is never reached by climbing from a standstill.
            Candidate charge = still_;
            climb(charge, 0, 1);
            climb(charge, caution, kMostPasses);
            if (charge.score > best.score)
                best = charge;
        }
        return *marchesTo(best.cells);
    }

private:
    struct Candidate {
        Deployment cells;
        std::vector<int> destinationWorths;
        int score = 0;
    };

    int scoreOf(const Candidate& candidate, int cautionPercent)
    {
        const CellSet cells = unionOf(candidate.cells, CellSet::of);
        return skirmish_.fight(candidate.cells).score(cautionPercent) +
               (cells.surrounded() & unexplored_).size() * weights_.scouting +
               sumOf(candidate.destinationWorths, std::identity());
    }

    bool tryDestination(Candidate& candidate, std::size_t index, Destination destination, int cautionPercent)
    {
        if (std::ranges::find(candidate.cells, destination.cell) != candidate.cells.end())
            return false;
        const auto exchangeDestinations = [&] {
            std::swap(candidate.cells[index], destination.cell);
            std::swap(candidate.destinationWorths[index], destination.worth);
        };
        exchangeDestinations();
        const int score = scoreOf(candidate, cautionPercent);
        if (score > candidate.score && marchesTo(candidate.cells)) {
            candidate.score = score;
            return true;
        }
        exchangeDestinations();
        return false;
    }

    /// Goes round the units until none has found a better destination since its last try.
    void climb(Candidate& candidate, int cautionPercent, std::size_t passes)
    {
        candidate.score = scoreOf(candidate, cautionPercent);
        const std::size_t units = order_.size();
        for (std::size_t turn = 0, end = units; turn < end && !stop_.stop_requested(); ++turn) {
            const std::size_t index = order_[turn % units];
            for (const Destination destination : destinations_[index]) {
                if (tryDestination(candidate, index, destination, cautionPercent))
                    end = std::min(turn + units, passes * units);
            }
        }
    }

    /// Nothing if the units would stand in each other's way.
    std::optional<std::vector<March>> marchesTo(const Deployment& cells) const
    {
        auto waiting =
            filtered(order_, [&](std::size_t index) { return cells[index] != view_.units[index].cell; });
        std::vector<March> marches;
        CellSet open = openGround(view_) - intel_.map.impassable();
        const CellSet through =
            view_.rules.passFriends ? throughGround(view_) - intel_.map.impassable() : CellSet();
        while (!waiting.empty()) {
            const auto next = std::find_if(waiting.begin(), waiting.end(), [&](std::size_t index) {
                const Unit& unit = view_.units[index];
                const Pace pace = stepsLeft(unit, view_.rules, view_.weather);
                return open.contains(cells[index]) &&
                       walkFrom(unit.cell, pace, open | through, intel_.map).contains(cells[index]);
            });
            if (next == waiting.end())
                return std::nullopt;
            const March& march = marches.emplace_back(March{view_.units[*next].cell, cells[*next]});
            open = (open | CellSet::of(march.from)) - CellSet::of(march.to);
            waiting.erase(next);
        }
        return marches;
    }

    const Observation& view_;
    const Intel& intel_;
    const Weights& weights_;
    const std::stop_token& stop_;
    std::vector<std::vector<Destination>> destinations_;
    Skirmish skirmish_;
    std::vector<std::size_t> order_;
    CellSet unexplored_;
    Candidate still_; ///< In which no unit moves.
};

/// Tries each attack as the next one, with the others and the enemy's reply played out after it.
std::optional<Attack> searchAttack(const Observation& view, const Weights& weights, Seed seed)
{
    if (!hasOrdersLeft(view, Phase::Attack))
        return std::nullopt;
    const Intel intel = gatherIntel(view, weights, seed);
    Skirmish skirmish(view, intel, weights);
    const Deployment cells = mapped(view.units, &Unit::cell);

    std::optional<Attack> best;
    int bestScore = std::numeric_limits<int>::min();
    for (const Cell from : cells) {
        for (const Cell target : targetsOf(view, from)) {
            for (const AttackPreview& preview : previewAttacks(view, from, target)) {
                const int score = skirmish.fight(cells, preview.attack).score(weights.cautionPercent);
                if (score > bestScore && skirmish.isWorthMaking(preview.attack)) {
                    best = preview.attack;
                    bestScore = score;
                }
            }
        }
    }
    return best;
}

} // namespace

Orders ordersBySearch(const Weights& weights, const Observation& view, Seed seed, const std::stop_token& stop)
{
    Plan plan(view);
    while (tryToBuy(plan, weights)) {
    }
    if (plan.orders().empty() && hasOrdersLeft(view, Phase::Move)) {
        const Intel intel = gatherIntel(view, weights, seed);
        for (const March& march : Search(view, intel, weights, seed, stop).run())
            plan.add(march);
    }
    if (!plan.orders().empty())
        return plan.orders();
    while (const std::optional<Attack> attack =
               stop.stop_requested() ? std::nullopt : searchAttack(plan.view(), weights, seed))
        plan.add(*attack);
    // Without phases, a kill can open a way for those that have yet to move.
    if (view.rules.phases || plan.view().occupied() == view.occupied())
        plan.add(EndTurn{});
    return plan.orders();
}

} // namespace gridfire::war
