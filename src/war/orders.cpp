#include "war/orders.h"

#include "war/combat.h"
#include "war/paths.h"
#include "war/sight.h"

namespace gridfire::war {
namespace {

Refusal refuseIf(bool wrong, Illegal reason)
{
    return wrong ? Refusal(reason) : std::nullopt;
}

Refusal whyNotNow(const Observation& view, Phase phase)
{
    if (view.outcome)
        return Illegal::GameOver;
    if (view.toMove != view.seat)
        return view.toMove ? Illegal::NotYourTurn : Illegal::ChanceDue;
    return refuseIf(view.phase > phase, Illegal::PhaseOver);
}

Refusal whyNotCommand(const Observation& view, Phase phase, Cell from)
{
    if (const Refusal refusal = whyNotNow(view, phase))
        return refusal;
    return refuseIf(view.unitAt(from) == nullptr, Illegal::NoUnit);
}

Refusal check(const Observation& view, const Build& build)
{
    if (const Refusal refusal = whyNotBuild(view, build.type))
        return refusal;
    if (!onMap(build.cell))
        return Illegal::OffMap;
    if (!buildCellsOf(view.seat).contains(build.cell))
        return Illegal::NotBesideBase;
    return refuseIf(view.occupied().contains(build.cell), Illegal::Occupied);
}

Refusal check(const Observation& view, const Upgrade& upgrade)
{
    if (!view.extras.upgrades)
        return Illegal::ExtraOff;
    const std::optional<int> price = priceOf(view, upgrade);
    if (!price)
        return Illegal::FullyUpgraded;
    if (const Refusal refusal = whyNotNow(view, Phase::Build))
        return refusal;
    return refuseIf(*price > view.resources, Illegal::NotEnoughResources);
}

Refusal check(const Observation& view, const March& march)
{
    if (const Refusal refusal = whyNotMarch(view, march.from))
        return refusal;
    if (!onMap(march.to))
        return Illegal::OffMap;
    if (march.to == march.from)
        return Illegal::AlreadyThere;
    if (march.to == view.enemyBase())
        return Illegal::EnemyBase;
    if (view.chart.known.mountains.contains(march.to))
        return Illegal::Mountain;
    if (view.occupied().contains(march.to))
        return Illegal::Occupied;
    return refuseIf(!reachableCells(view, march.from).contains(march.to), Illegal::OutOfReach);
}

Refusal check(const Observation& view, const Attack& attack)
{
    if (const Refusal refusal = whyNotTarget(view, attack.from, attack.target))
        return refusal;
    if (view.unitAt(attack.from)->type != UnitType::Artillery)
        return refuseIf(attack.block.has_value(), Illegal::BadBlock);
    const bool holdsTarget =
        attack.block && attack.block->fitsMap() && attack.block->cells().contains(attack.target);
    return refuseIf(!holdsTarget, Illegal::BadBlock);
}

Refusal check(const Observation& view, EndTurn /*end*/)
{
    return whyNotNow(view, Phase::Attack);
}

Refusal check(const Observation& view, Surrender surrender)
{
    if (view.outcome)
        return Illegal::GameOver;
    return refuseIf(surrender.seat != view.seat, Illegal::NotYourTurn);
}

Refusal check(const Observation& view, const Chance& chance)
{
    if (view.outcome || view.toMove)
        return view.outcome ? Illegal::GameOver : Illegal::NoChanceDue;
    return refuseIf((!view.extras.weather && chance.forecast != Weather::Clear) ||
                        (!view.extras.events && chance.event != RoundEvent::None),
                    Illegal::ExtraOff);
}

CellSet unitsWithAny(CellSet (*choices)(const Observation&, Cell), const Observation& view)
{
    CellSet cells;
    for (const Unit& unit : view.units) {
        if (!choices(view, unit.cell).empty())
            cells.insert(unit.cell);
    }
    return cells;
}

bool canSpendOn(const Observation& view, UnitType type)
{
    const auto canUpgrade = [&](UpgradeKind kind) { return !check(view, Upgrade{type, kind}); };
    return !whyNotBuild(view, type) || std::ranges::any_of(kUpgradeKinds, canUpgrade);
}

} // namespace

Refusal whyIllegal(const Observation& view, const Move& move)
{
    return std::visit([&view](const auto& order) { return check(view, order); }, move);
}

Refusal whyNotBuild(const Observation& view, UnitType type)
{
    if (const Refusal refusal = whyNotNow(view, Phase::Build))
        return refusal;
    if (kUnitStats[type].cost > view.resources)
        return Illegal::NotEnoughResources;
    return refuseIf(freeBuildCells(view).empty(), Illegal::NoRoom);
}

Refusal whyNotMarch(const Observation& view, Cell from)
{
    if (const Refusal refusal = whyNotCommand(view, Phase::Move, from))
        return refusal;
    return refuseIf(stepsLeft(*view.unitAt(from), view.weather).inTheOpen == 0, Illegal::NoStepsLeft);
}

Refusal whyNotAttack(const Observation& view, Cell from)
{
    if (const Refusal refusal = whyNotCommand(view, Phase::Attack, from))
        return refusal;
    return refuseIf(view.unitAt(from)->hasAttacked, Illegal::AlreadyAttacked);
}

Refusal whyNotTarget(const Observation& view, Cell from, Cell target)
{
    if (const Refusal refusal = whyNotAttack(view, from))
        return refusal;
    if (!onMap(target))
        return Illegal::OffMap;
    if (target != view.enemyBase() && view.enemyAt(target) == nullptr)
        return Illegal::NoTarget;
    if (manhattanDistance(from, target) > kUnitStats[view.unitAt(from)->type].range)
        return Illegal::OutOfRange;
    return refuseIf(!hasLineOfSight(from, target, view.chart.sightBlockers()), Illegal::NoLineOfSight);
}

CellSet freeBuildCells(const Observation& view)
{
    return buildCellsOf(view.seat) - view.occupied();
}

std::optional<int> priceOf(const Observation& view, Upgrade upgrade)
{
    const int level = view.upgrades[upgrade.type][upgrade.kind];
    return level < kMaxUpgradeLevel ? std::optional(upgradeCost(upgrade.type, level + 1)) : std::nullopt;
}

CellSet unitsThatCanMarch(const Observation& view)
{
    return unitsWithAny(reachableCells, view);
}

CellSet unitsThatCanAttack(const Observation& view)
{
    return unitsWithAny(targetsOf, view);
}

bool hasOrdersLeft(const Observation& view, Phase phase)
{
    if (phase == Phase::Build)
        return std::ranges::any_of(kUnitTypes, [&](UnitType type) { return canSpendOn(view, type); });
    return !(phase == Phase::Move ? unitsThatCanMarch(view) : unitsThatCanAttack(view)).empty();
}

} // namespace gridfire::war
