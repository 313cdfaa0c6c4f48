#include "war/rules/orders.h"

#include "war/rules/combat.h"
#include "war/rules/paths.h"
#include "war/rules/sight.h"

namespace gridfire::war {
namespace {

std::optional<Refusal> refuseIf(bool wrong, Refusal reason)
{
    return wrong ? std::optional<Refusal>(reason) : std::nullopt;
}

/// `unit` is the cell of the unit that is given the order, if any.
std::optional<Refusal> whyNotNow(const Observation& view, Phase phase, std::optional<Cell> unit = {})
{
    if (view.outcome)
        return Refusal::GameOver;
    if (view.toMove != view.seat)
        return view.toMove ? Refusal::NotYourTurn : Refusal::ChanceDue;
    if (view.phase > phase)
        return Refusal::PhaseOver;
    return refuseIf(unit && view.unitAt(*unit) == nullptr, Refusal::NoUnit);
}

std::optional<Refusal> check(const Observation& view, const Build& build)
{
    if (const std::optional<Refusal> refusal = whyNotBuild(view, build.type))
        return refusal;
    if (!view.layout().contains(build.cell))
        return Refusal::OffMap;
    if (!view.layout().buildCells(view.seat).contains(build.cell))
        return Refusal::NotBesideBase;
    return refuseIf(view.occupied().contains(build.cell), Refusal::Occupied);
}

std::optional<Refusal> check(const Observation& view, const Upgrade& upgrade)
{
    if (!view.extras.upgrades)
        return Refusal::ExtraOff;
    if (!view.rules.has(upgrade.type))
        return Refusal::NotOnOffer;
    const std::optional<int> price = priceOf(view, upgrade);
    if (!price)
        return Refusal::FullyUpgraded;
    if (const std::optional<Refusal> refusal = whyNotNow(view, Phase::Build))
        return refusal;
    return refuseIf(*price > view.resources, Refusal::NotEnoughResources);
}

std::optional<Refusal> check(const Observation& view, const March& march)
{
    if (const std::optional<Refusal> refusal = whyNotMarch(view, march.from))
        return refusal;
    if (!view.layout().contains(march.to))
        return Refusal::OffMap;
    if (march.to == march.from)
        return Refusal::AlreadyThere;
    if (view.isEnemyBase(march.to))
        return Refusal::EnemyBase;
    if (view.chart.known.impassable().contains(march.to))
        return Refusal::Impassable;
    if (view.occupied().contains(march.to))
        return Refusal::Occupied;
    return refuseIf(!reachableCells(view, march.from).contains(march.to), Refusal::OutOfReach);
}

std::optional<Refusal> check(const Observation& view, const Attack& attack)
{
    if (const std::optional<Refusal> refusal = whyNotTarget(view, attack.from, attack.target))
        return refusal;
    if (!isGun(view.unitAt(attack.from)->type))
        return refuseIf(attack.block.has_value(), Refusal::BadBlock);
    const bool holdsTarget = attack.block && attack.block->fits(view.layout().size) &&
                             attack.block->cells().contains(attack.target);
    return refuseIf(!holdsTarget, Refusal::BadBlock);
}

std::optional<Refusal> check(const Observation& view, EndTurn /*end*/)
{
    return whyNotNow(view, Phase::Attack);
}

std::optional<Refusal> check(const Observation& view, Surrender surrender)
{
    return view.outcome ? Refusal::GameOver : refuseIf(surrender.seat != view.seat, Refusal::NotYourTurn);
}

std::optional<Refusal> check(const Observation& view, const Chance& chance)
{
    if (view.outcome || view.toMove)
        return view.outcome ? Refusal::GameOver : Refusal::NoChanceDue;
    return refuseIf((!view.extras.weather && chance.forecast != Weather::Clear) ||
                        (!view.extras.events && chance.event != RoundEvent::None),
                    Refusal::ExtraOff);
}

} // namespace

std::optional<Refusal> whyIllegal(const Observation& view, const Move& move)
{
    return std::visit([&view](const auto& order) { return check(view, order); }, move);
}

std::optional<Refusal> whyNotBuild(const Observation& view, UnitType type)
{
    if (const std::optional<Refusal> refusal = whyNotNow(view, Phase::Build))
        return refusal;
    if (!view.mayBuild(type))
        return Refusal::NotOnOffer;
    if (!view.rules.hasRoomBeside(view.units.size()))
        return Refusal::ArmyFull;
    if (view.rules.units[type].cost > view.resources)
        return Refusal::NotEnoughResources;
    return refuseIf(freeBuildCells(view).empty(), Refusal::NoRoom);
}

std::optional<Refusal> whyNotMarch(const Observation& view, Cell from)
{
    if (const std::optional<Refusal> refusal = whyNotNow(view, Phase::Move, from))
        return refusal;
    if (view.unitAt(from)->dugIn)
        return Refusal::DugIn;
    if (view.unitAt(from)->hasAttacked)
        return Refusal::AlreadyAttacked;
    const Pace left = stepsLeft(*view.unitAt(from), view.rules, view.weather);
    return refuseIf(left.inTheOpen == 0 && left.onRoads == 0, Refusal::NoStepsLeft);
}

std::optional<Refusal> whyNotAttack(const Observation& view, Cell from)
{
    if (const std::optional<Refusal> refusal = whyNotNow(view, Phase::Attack, from))
        return refusal;
    const Unit& unit = *view.unitAt(from);
    if (unit.hasAttacked)
        return Refusal::AlreadyAttacked;
    return refuseIf(view.rules.movesOrFires(unit.type) && unit.stepsTaken > 0, Refusal::GunHasMoved);
}

std::optional<Refusal> whyNotTarget(const Observation& view, Cell from, Cell target)
{
    if (const std::optional<Refusal> refusal = whyNotAttack(view, from))
        return refusal;
    if (!view.layout().contains(target))
        return Refusal::OffMap;
    if (!view.holdsEnemy(target))
        return Refusal::NoTarget;
    const UnitStats& stats = view.rules.units[view.unitAt(from)->type];
    if (manhattanDistance(from, target) > stats.range)
        return Refusal::OutOfRange;
    if (manhattanDistance(from, target) < stats.minRange)
        return Refusal::TooClose;
    return refuseIf(!hasLineOfSight(from, target, view.chart.sightBlockers()), Refusal::NoLineOfSight);
}

CellSet freeBuildCells(const Observation& view)
{
    return view.layout().buildCells(view.seat) - view.occupied();
}

std::optional<int> priceOf(const Observation& view, Upgrade upgrade)
{
    const int level = view.upgrades[upgrade.type][upgrade.kind];
    return level < kMaxUpgradeLevel ? std::optional(view.rules.upgradeCost(upgrade.type, level + 1))
                                    : std::nullopt;
}

CellSet unitsThatCanMarch(const Observation& view)
{
    return cellsOf(view.units,
                   [&view](const Unit& unit) { return !reachableCells(view, unit.cell).empty(); });
}

CellSet unitsThatCanAttack(const Observation& view)
{
    return cellsOf(view.units, [&view](const Unit& unit) { return !targetsOf(view, unit.cell).empty(); });
}

bool hasOrdersLeft(const Observation& view, Phase phase)
{
    if (phase != Phase::Build)
        return !(phase == Phase::Move ? unitsThatCanMarch(view) : unitsThatCanAttack(view)).empty();
    return std::ranges::any_of(kUnitTypes, [&view](UnitType type) {
        const auto canUpgrade = [&](UpgradeKind kind) { return !check(view, Upgrade{type, kind}); };
        return !whyNotBuild(view, type) || std::ranges::any_of(kUpgradeKinds, canUpgrade);
    });
}

CellSet spentUnits(const Observation& view)
{
    return cellsOf(view.units) - unitsThatCanAttack(view) - unitsThatCanMarch(view);
}

std::optional<Phase> openPhase(const Observation& view)
{
    for (const Phase phase : {Phase::Build, Phase::Move, Phase::Attack}) {
        if (hasOrdersLeft(view, phase))
            return phase;
    }
    return std::nullopt;
}

std::string_view describe(Refusal reason)
{
    switch (reason) {
    case Refusal::GameOver: return "the game is over";
    case Refusal::NotYourTurn: return "it is the other side's turn";
    case Refusal::ChanceDue: return "the round must start with a chance move";
    case Refusal::NoChanceDue: return "no chance move is due";
    case Refusal::PhaseOver: return "that phase of the turn is over";
    case Refusal::ExtraOff: return "that extra is switched off";
    case Refusal::OffMap: return "the cell is off the map";
    case Refusal::NotEnoughResources: return "there are not enough resources";
    case Refusal::NotBesideBase: return "units are built on or next to their base";
    case Refusal::NoRoom: return "there is no empty cell at the base";
    case Refusal::FullyUpgraded: return "that upgrade is at its highest level";
    case Refusal::NoUnit: return "the side has no unit on that cell";
    case Refusal::NoStepsLeft: return "the unit has no steps left";
    case Refusal::AlreadyThere: return "the unit is already there";
    case Refusal::Occupied: return "the cell is occupied";
    case Refusal::Impassable: return "no unit can enter that ground";
    case Refusal::EnemyBase: return "no unit may stand on the enemy base";
    case Refusal::OutOfReach: return "the unit cannot get there this turn";
    case Refusal::AlreadyAttacked: return "the unit has already attacked";
    case Refusal::NoTarget: return "no enemy is visible on that cell";
    case Refusal::OutOfRange: return "the target is out of range";
    case Refusal::NoLineOfSight: return "there is no line of sight to the target";
    case Refusal::BadBlock: return "artillery, and only artillery, hits a 2x2 block that holds the target";
    case Refusal::ArmyFull: return "the army is at its limit";
    case Refusal::GunHasMoved: return "artillery cannot fire in a turn in which it has moved";
    case Refusal::TooClose: return "the target is too close";
    case Refusal::NotOnOffer: return "the scenario does not let this side build that";
    case Refusal::DugIn: return "the unit is dug in, and never moves";
    }
    return {};
}

} // namespace gridfire::war
