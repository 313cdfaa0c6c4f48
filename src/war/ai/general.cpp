#include "war/ai/general.h"

#include "war/ai/manoeuvre.h"
#include "war/ai/purchases.h"
#include "war/ai/skirmish.h"
#include "war/combat.h"
#include "war/orders.h"

#include <limits>

namespace gridfire::war {
namespace {

constexpr int kAlarmDistance = 3;

std::optional<Upgrade> upgradeWorthBuying(const Observation& view, const Weights& weights)
{
    const bool armyIsFull = std::ssize(view.units) >= weights.armyLimit;
    return upgradeDue(view, armyIsFull ? 1 : weights.upgradePercent);
}

UnitType unitWanted(const Observation& view, const Weights& weights)
{
    const int guns = countOf(view, UnitType::Artillery);
    const int tanks = countOf(view, UnitType::Tank);
    const int screen = tanks + countOf(view, UnitType::Soldier);
    if (view.tally.built.artillery == 0)
        return UnitType::Artillery;
    if (screen >= weights.smallestScreen && screen * 100 >= guns * weights.screenPercent)
        return UnitType::Artillery;
    return guns >= (tanks + 1) * weights.gunsPerTank ? UnitType::Tank : UnitType::Soldier;
}

/// With the enemy at the gates and nobody at home, there is no time to save up.
bool baseIsUnguarded(const Observation& view)
{
    const auto strengthNear = [&view](const auto& pieces, int reach) {
        int strength = 0;
        for (const auto& piece : pieces)
            strength += manhattanDistance(piece.cell, view.ownBase()) <= reach
                            ? view.rules.units[piece.type].cost
                            : 0;
        return strength;
    };
    return strengthNear(view.enemies, kAlarmDistance) > strengthNear(view.units, 2 * kAlarmDistance);
}

bool tryToProvide(Plan& plan, const Weights& weights)
{
    const Observation& view = plan.view();
    if (baseIsUnguarded(view))
        return tryToBuild(plan, UnitType::Artillery) || tryToBuild(plan, UnitType::Soldier);
    if (const std::optional<Upgrade> upgrade = upgradeWorthBuying(view, weights))
        return tryToUpgrade(plan, *upgrade);
    const bool hasRoom = std::ssize(view.units) < weights.armyLimit;
    return hasRoom && tryToBuild(plan, unitWanted(view, weights));
}

/// Tries each attack as the next one, with the others and the enemy's reply played out after it.
std::optional<Attack> searchAttack(const Observation& view, const Weights& weights)
{
    if (!hasOrdersLeft(view, Phase::Attack))
        return std::nullopt;
    const Intel intel = gatherIntel(view, weights);
    Skirmish skirmish(view, intel, weights);
    Deployment cells;
    for (const Unit& unit : view.units)
        cells.push_back(unit.cell);

    std::optional<Attack> best;
    int bestScore = std::numeric_limits<int>::min();
    for (const Cell from : cells) {
        for (const Cell target : targetsOf(view, from)) {
            for (const AttackPreview& preview : previewAttacks(view, from, target)) {
                const Exchange exchange = skirmish.fight(cells, preview.attack);
                if (const int score = exchange.dealt - exchange.taken * weights.cautionPercent / 100;
                    score > bestScore) {
                    best = preview.attack;
                    bestScore = score;
                }
            }
        }
    }
    return best;
}

} // namespace

Orders generalOrders(const Observation& view, const Weights& weights, const std::stop_token& stop)
{
    Plan plan(view);
    while (tryToProvide(plan, weights)) {
    }
    if (plan.orders().empty() && hasOrdersLeft(view, Phase::Move)) {
        for (const March& march : searchMarches(view, gatherIntel(view, weights), weights, stop))
            plan.add(march);
    }
    if (!plan.orders().empty())
        return plan.orders();
    while (const std::optional<Attack> attack =
               stop.stop_requested() ? std::nullopt : searchAttack(plan.view(), weights))
        plan.add(*attack);
    plan.endTurn();
    return plan.orders();
}

} // namespace gridfire::war
