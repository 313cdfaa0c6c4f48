#include "war/ai/by_search.h"

#include "war/ai/manoeuvre.h"
#include "war/ai/purchases.h"
#include "war/ai/skirmish.h"
#include "war/rules/combat.h"
#include "war/rules/orders.h"

#include <limits>

namespace gridfire::war {
namespace {

/// Tries each attack as the next one, with the others and the enemy's reply played out after it.
std::optional<Attack> searchAttack(const Observation& view, const Weights& weights, Seed seed)
{
    if (!hasOrdersLeft(view, Phase::Attack))
        return std::nullopt;
    const Intel intel = gatherIntel(view, weights, seed);
    Skirmish skirmish(view, intel, weights);
    Deployment cells;
    for (const Unit& unit : view.units)
        cells.push_back(unit.cell);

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
    planPurchases(plan, weights);
    if (plan.orders().empty() && hasOrdersLeft(view, Phase::Move)) {
        for (const March& march : searchMarches(view, gatherIntel(view, weights, seed), weights, seed, stop))
            plan.add(march);
    }
    if (!plan.orders().empty())
        return plan.orders();
    while (const std::optional<Attack> attack =
               stop.stop_requested() ? std::nullopt : searchAttack(plan.view(), weights, seed))
        plan.add(*attack);
    // Without phases, a kill can open a way for those that have yet to move.
    if (view.rules.phases || plan.view().occupied() == view.occupied())
        plan.endTurn();
    return plan.orders();
}

} // namespace gridfire::war
