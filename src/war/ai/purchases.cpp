#include "war/ai/purchases.h"

#include "war/orders.h"

#include <algorithm>

namespace gridfire::war {
namespace {

/// The type that is furthest behind its share of all that has been built.
UnitType nextInMix(const PerUnitType<int>& mix, const PerUnitType<int>& built)
{
    std::optional<UnitType> next;
    for (const UnitType type : {UnitType::Tank, UnitType::Soldier, UnitType::Artillery}) {
        if (mix[type] > 0 &&
            (!next || (2 * built[type] + 1) * mix[*next] < (2 * built[*next] + 1) * mix[type]))
            next = type;
    }
    return next.value_or(UnitType::Soldier);
}

/// A type drawn with the odds of the mix. The draw stands until that unit has been built.
UnitType drawFromMix(const PerUnitType<int>& mix, const PerUnitType<int>& built, Seed seed)
{
    Random luck(seed, "war build", built.soldier + built.tank + built.artillery);
    const int lot = luck.below(mix.soldier + mix.tank + mix.artillery);
    if (lot < mix.soldier)
        return UnitType::Soldier;
    return lot < mix.soldier + mix.tank ? UnitType::Tank : UnitType::Artillery;
}

bool tryToBuy(Plan& plan, const Doctrine& doctrine, Seed seed)
{
    const Observation& view = plan.view();
    if (const std::optional<Upgrade> upgrade = upgradeDue(view, doctrine.upgradePercent))
        return tryToUpgrade(plan, *upgrade);
    const UnitType type = doctrine.buying == Buying::ByLot ? drawFromMix(doctrine.mix, view.tally.built, seed)
                                                           : nextInMix(doctrine.mix, view.tally.built);
    return std::ssize(view.units) < doctrine.armyLimit && tryToBuild(plan, type);
}

} // namespace

int countOf(const Observation& view, UnitType type)
{
    return static_cast<int>(std::count_if(view.units.begin(), view.units.end(),
                                          [type](const Unit& unit) { return unit.type == type; }));
}

bool tryToBuild(Plan& plan, UnitType type)
{
    const Observation& view = plan.view();
    if (whyNotBuild(view, type))
        return false;
    const std::vector<Cell> cells = view.layout().buildOrder(view.seat);
    const CellSet free = freeBuildCells(view);
    plan.add(Build{
        type, *std::find_if(cells.begin(), cells.end(), [free](Cell cell) { return free.contains(cell); })});
    return true;
}

std::optional<Upgrade> upgradeDue(const Observation& view, int percent)
{
    if (!view.extras.upgrades)
        return std::nullopt;
    for (const UnitType type : {UnitType::Artillery, UnitType::Tank, UnitType::Soldier}) {
        for (const UpgradeKind kind : {UpgradeKind::Armour, UpgradeKind::Weapons}) {
            const std::optional<int> price = priceOf(view, {type, kind});
            if (price && countOf(view, type) * view.rules.units[type].cost * 100 >= *price * percent)
                return Upgrade{type, kind};
        }
    }
    return std::nullopt;
}

bool tryToUpgrade(Plan& plan, Upgrade upgrade)
{
    if (whyIllegal(plan.view(), upgrade))
        return false;
    plan.add(upgrade);
    return true;
}

void planPurchases(Plan& plan, const Doctrine& doctrine, Seed seed)
{
    while (tryToBuy(plan, doctrine, seed)) {
    }
}

} // namespace gridfire::war
