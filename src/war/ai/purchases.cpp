#include "war/ai/purchases.h"

#include "war/ai/intel.h"
#include "war/rules/orders.h"

namespace gridfire::war {
namespace {

constexpr int kAlarmDistance = 3;
constexpr int kLeastCall = 10;
constexpr int kUnknownArmy = 40; // In resources. One enemy seen is not yet the whole army.
constexpr auto kLastTypeFirst = [] {
    auto types = kUnitTypes;
    std::ranges::reverse(types);
    return types;
}();

int countOf(const Observation& view, UnitType type)
{
    return static_cast<int>(std::ranges::count(view.units, type, &Unit::type));
}

bool tryToBuild(Plan& plan, UnitType type)
{
    if (whyNotBuild(plan.view(), type))
        return false;
    plan.add(Build{type, *bestBuildCell(plan.view())});
    return true;
}

bool tryToUpgrade(Plan& plan, Upgrade upgrade)
{
    if (whyIllegal(plan.view(), upgrade))
        return false;
    plan.add(upgrade);
    return true;
}

/// An upgrade for which the units that would gain cost at least `percent` of its price.
std::optional<Upgrade> upgradeDue(const Observation& view, int percent)
{
    for (const UnitType type : kLastTypeFirst) {
        for (const UpgradeKind kind : {UpgradeKind::Armour, UpgradeKind::Weapons}) {
            const std::optional<int> price = priceOf(view, {type, kind});
            if (view.extras.upgrades && price && view.rules.has(type) &&
                countOf(view, type) * view.rules.units[type].cost * 100 >= *price * percent)
                return Upgrade{type, kind};
        }
    }
    return std::nullopt;
}

/// The type that is furthest behind its share of those counted. A tie goes to the tank.
UnitType nextInMix(const PerUnitType<int>& mix, const PerUnitType<int>& built)
{
    std::optional<UnitType> next = mix[UnitType::Tank] > 0 ? std::optional(UnitType::Tank) : std::nullopt;
    for (const UnitType type : kUnitTypes) {
        if (mix[type] > 0 &&
            (!next || (2 * built[type] + 1) * mix[*next] < (2 * built[*next] + 1) * mix[type]))
            next = type;
    }
    return next.value_or(UnitType::Soldier);
}

/// A type drawn with the odds of the mix. The draw stands until that unit has been built.
UnitType drawFromMix(const PerUnitType<int>& mix, const PerUnitType<int>& built, Seed seed)
{
    int lot = Random(seed, "war build", built.sum()).below(mix.sum());
    return *std::ranges::find_if(kUnitTypes, [&](UnitType type) { return (lot -= mix[type]) < 0; });
}

/// In percent, how much more of the type the enemies that it knows of call for.
int callFor(UnitType type, const Observation& view, const Weights& weights)
{
    const Rules& rules = view.rules;
    PerUnitType<int> known;
    for (const Sighting& enemy : view.enemies)
        known[enemy.type] += rules.units[enemy.type].cost;
    for (const auto* memories : {&view.ghosts, &view.strays}) {
        for (const Ghost& ghost : *memories)
            known[ghost.seen.type] += rules.units[ghost.seen.type].cost;
    }
    int balance = 0;
    if (const std::optional<UnitType> prey = rules.preyOf(type))
        balance += known[*prey] * rules.units[type].bonusPercent / 100;
    if (const std::optional<UnitType> hunter = rules.hunterOf(type))
        balance -= known[*hunter] * rules.units[*hunter].bonusPercent / 100;
    return std::max(kLeastCall, 100 + weights.counterPercent * balance / (known.sum() + kUnknownArmy));
}

UnitType unitWanted(const Observation& view, const Weights& weights)
{
    for (const UnitType type : kLastTypeFirst) {
        if (view.tally.built[type] < weights.opening[type])
            return type;
    }
    PerUnitType<int> army;
    PerUnitType<int> mix;
    for (const UnitType type : kUnitTypes) {
        army[type] = countOf(view, type);
        mix[type] = 10 * callFor(type, view, weights) * weights.share[type] /
                    std::max(1, view.rules.units[type].cost);
    }
    return nextInMix(mix, army);
}

/// With the enemy at the gates and nobody at home, there is no time to save up.
bool baseIsUnguarded(const Observation& view)
{
    const auto strengthNear = [&view](const auto& pieces, int reach) {
        const auto isNear = [&](const auto& each) {
            return manhattanDistance(each.cell, view.ownBase()) <= reach;
        };
        return costOf(filtered(pieces, isNear), view.rules);
    };
    return strengthNear(view.enemies, kAlarmDistance) > strengthNear(view.units, 2 * kAlarmDistance);
}

} // namespace

std::optional<Cell> bestBuildCell(const Observation& view)
{
    const auto cells = filtered(view.layout().buildOrder(view.seat),
                                [free = freeBuildCells(view)](Cell cell) { return free.contains(cell); });
    if (cells.empty())
        return std::nullopt;
    if (!view.layout().baseless[opponentOf(view.seat)])
        return cells.front();
    const CellSet front = view.enemies.empty() ? purposeOf(view).cells : cellsOf(view.enemies);
    const PerCell<int> steps = stepsTo(front, view.chart.known);
    return std::ranges::min(cells, {}, [&steps](Cell cell) { return steps[cell]; });
}

bool tryToBuy(Plan& plan, const Script& script, Seed seed)
{
    const Observation& view = plan.view();
    if (script.mix == PerUnitType<int>())
        return std::ranges::any_of(kUnitTypes, [&](UnitType type) { return tryToBuild(plan, type); });
    if (!view.layout().villages.empty() && countOf(view, UnitType::Soldier) < script.settlers &&
        tryToBuild(plan, UnitType::Soldier))
        return true;
    // At the rules' own limit, money is good for nothing else.
    const bool armyIsFull = !view.rules.hasRoomBeside(view.units.size());
    if (const std::optional<Upgrade> upgrade = upgradeDue(view, armyIsFull ? 1 : script.upgradePercent))
        return tryToUpgrade(plan, *upgrade);
    const UnitType type = script.buying == Buying::ByLot ? drawFromMix(script.mix, view.tally.built, seed)
                                                         : nextInMix(script.mix, view.tally.built);
    return std::ssize(view.units) < script.armyLimit && tryToBuild(plan, type);
}

bool tryToBuy(Plan& plan, const Weights& weights)
{
    const Observation& view = plan.view();
    const auto buildIfUsed = [&](UnitType type) { return weights.share[type] > 0 && tryToBuild(plan, type); };
    if (baseIsUnguarded(view)) {
        const bool gunsFireClose = view.rules.units[UnitType::Artillery].minRange == 1;
        return buildIfUsed(gunsFireClose ? UnitType::Artillery : UnitType::Tank) ||
               buildIfUsed(UnitType::Soldier);
    }
    const bool hasRoom =
        std::ssize(view.units) < weights.armyLimit && view.rules.hasRoomBeside(view.units.size());
    if (const std::optional<Upgrade> upgrade = upgradeDue(view, hasRoom ? weights.upgradePercent : 1))
        return tryToUpgrade(plan, *upgrade);
    return hasRoom && tryToBuild(plan, unitWanted(view, weights));
}

} // namespace gridfire::war
