#include "war/ai/intel.h"
#include "war/ai/player.h"
#include "war/ai/purchases.h"
#include "war/rules/paths.h"

#include <limits>

namespace gridfire::war {
namespace {

constexpr int kWanderPercent = 20;

// A holding army's distances from its base.
constexpr int kGunLine = 3;
constexpr int kScreenLine = 5;
constexpr int kScoutLine = 7;

/// A unit's luck for this round, the same however often the player is asked.
Random luckOf(const Observation& view, const Unit& unit, Seed seed, std::string_view purpose)
{
    return {Random(seed, purpose, view.round).nextSeed(), purpose, static_cast<std::uint64_t>(unit.id)};
}

Cell alongRoute(const Observation& view, const Unit& unit, Cell goal)
{
    const std::optional<Route> route = planRoute(view, unit.cell, goal);
    return route && route->march ? route->march->to : unit.cell;
}

/// Towards `aim`, or towards the nearest enemy while enemies bar every way there.
Cell onwards(const Observation& view, const Unit& unit, Cell aim)
{
    const bool open = view.enemies.empty() || planRoute(view, unit.cell, aim);
    return alongRoute(view, unit, open ? aim : nearestCell(cellsOf(view.enemies), unit.cell));
}

Cell holdingCell(const Observation& view, const Unit& unit, CellSet stands)
{
    const CellSet unscouted = cellsWhere(view.chart.unexplored(), [&view](Cell cell) {
        return manhattanDistance(cell, view.ownBase()) <= kScoutLine;
    });
    if (!isGun(unit.type) && !unscouted.empty()) {
        if (const Cell next = alongRoute(view, unit, nearestCell(unscouted, unit.cell)); next != unit.cell)
            return next;
    }
    return bestCell(stands, [&](Cell cell) {
        const int offLine =
            std::abs(manhattanDistance(cell, view.ownBase()) - (isGun(unit.type) ? kGunLine : kScreenLine));
        return std::tuple(!view.layout().buildCells(view.seat).contains(cell), -offLine / 2,
                          view.chart.known.cover().contains(cell), cell == unit.cell);
    });
}

/// Mostly onwards, but often to any cell that is not a step back.
Cell wandering(const Observation& view, const Unit& unit, CellSet stands, Cell aim, Seed seed)
{
    if (unit.stepsTaken > 0)
        return unit.cell;
    const CellSet choices =
        cellsWhere(stands - view.layout().buildCells(view.seat) - CellSet::of(unit.cameFrom), [&](Cell cell) {
            return manhattanDistance(cell, aim) <= manhattanDistance(unit.cell, aim);
        });
    Random luck = luckOf(view, unit, seed, "war wander");
    return !choices.empty() && luck.below(100) < kWanderPercent ? pickCell(choices, luck)
                                                                : onwards(view, unit, aim);
}

/// Where a scenario's goal sends the unit, if that comes before any fight.
std::optional<Cell> dutyOf(const Observation& view, const Purpose& purpose, const Unit& unit,
                           const CellSet& stands, Cell aim)
{
    if (!purpose.wantsThere(unit.type) || !stands.intersects(purpose.cells))
        return purpose.runs[unit.type] ? std::optional(onwards(view, unit, aim)) : std::nullopt;
    if (purpose.cells.contains(unit.cell))
        return unit.cell;
    return stands.contains(aim) ? aim : (stands & purpose.cells).front();
}

/// A soldier takes its village before anything else if it can get there now. A wanderer goes no further for
/// one.
Cell destinationOf(const Script& script, const Observation& view, const Unit& unit,
                   std::optional<Cell> village, Seed seed)
{
    const Stance stance = script.stance;
    const Purpose purpose = purposeOf(view);
    const Cell aim = nearestCell(
        purpose.kind == Purpose::Kind::Occupy ? purpose.vacantCells(view) : purpose.cells, unit.cell);
    const CellSet offLimits = purpose.isARace() && !purpose.runs[unit.type] ? purpose.cells : CellSet();
    const CellSet stands = (reachableCells(view, unit.cell) - offLimits) | CellSet::of(unit.cell);
    if (const std::optional<Cell> duty = dutyOf(view, purpose, unit, stands, aim))
        return *duty;
    if (village && stands.contains(*village))
        return *village;
    const bool seeksFights = stance == Stance::Advance || stance == Stance::Hold;
    const CellSet targets = view.standingEnemyBase() | (seeksFights ? cellsOf(view.enemies) : CellSet());
    if (const CellSet positions = firingPositions(view, unit.type, targets) & stands; !positions.empty()) {
        if (view.rules.movesOrFires(unit.type) && positions.contains(unit.cell))
            return unit.cell;
        const auto isPrey = [&](const Sighting& enemy) { return enemy.type == view.rules.preyOf(unit.type); };
        const CellSet hunting = firingPositions(view, unit.type, cellsOf(view.enemies, isPrey));
        return bestCell(positions, [&](Cell cell) {
            return std::tuple(hunting.contains(cell), !view.layout().buildCells(view.seat).contains(cell),
                              cell == unit.cell, -manhattanDistance(cell, aim));
        });
    }
    if (purpose.kind == Purpose::Kind::Guard)
        return view.standingBase(view.seat).empty() ? unit.cell : holdingCell(view, unit, stands);
    if (offLimits.grown().contains(unit.cell))
        return unit.cell;
    if (script.dawdlePercent > 0 && luckOf(view, unit, seed, "war dawdle").below(100) < script.dawdlePercent)
        return wandering(view, unit, stands, aim, seed);
    if (village && stance != Stance::Wander)
        return alongRoute(view, unit, *village);
    if (stance == Stance::Hold)
        return holdingCell(view, unit, stands);
    const CellSet centre = view.layout().centre();
    // A side with money to spare gains nothing there, and its units would only block the road.
    const bool wantsCentre =
        view.extras.centre && !isGun(unit.type) && view.resources < view.rules.startingResources;
    if (seeksFights && wantsCentre && stands.intersects(centre))
        return centre.contains(unit.cell) ? unit.cell : (stands & centre).front();
    return stance == Stance::Wander ? wandering(view, unit, stands, aim, seed) : onwards(view, unit, aim);
}

void planMarches(Plan& plan, const Script& script, Seed seed)
{
    // The front goes first, to make way for the rest.
    std::vector<Unit> units = plan.view().units;
    const auto villageOf = assignVillages(plan.view(), plan.view().chart.known);
    const Cell goal = purposeOf(plan.view()).cells.front();
    std::ranges::stable_sort(units, {},
                             [goal](const Unit& unit) { return manhattanDistance(unit.cell, goal); });
    for (const Unit& unit : units) {
        if (whyNotMarch(plan.view(), unit.cell))
            continue;
        if (const Cell to = destinationOf(script, plan.view(), unit, villageOf[unit.cell], seed);
            to != unit.cell)
            plan.add(March{unit.cell, to});
    }
}

/// How much the aim likes a target; compared part by part.
std::tuple<bool, int, int> appealOf(Aim aim, const Observation& view, const AttackPreview& preview,
                                    Random& luck)
{
    const Hit& last = preview.hits.back();
    const bool hitsBase = !last.type;
    const bool wins = hitsBase && last.kills();
    if (aim == Aim::AtRandom)
        return {hitsBase, luck.below(100), 0};
    if (aim == Aim::Costliest) {
        const Attack& attack = preview.attack;
        const Sighting* enemy = view.enemyAt(attack.target);
        const bool isPrey =
            enemy != nullptr && enemy->type == view.rules.preyOf(view.unitAt(attack.from)->type);
        const int cost = enemy != nullptr ? view.rules.units[enemy->type].cost : 0;
        return {wins, isPrey ? std::numeric_limits<int>::max() : cost,
                -manhattanDistance(attack.from, attack.target)};
    }
    int progress = 0; // The share of each victim's remaining health that is taken, by its cost.
    for (const Hit& hit : preview.hits)
        progress +=
            hit.type ? 100 * view.rules.units[*hit.type].cost * hit.damage / (hit.damage + hit.hpLeft) : 0;
    return {wins || (aim == Aim::BaseFirst && hitsBase), progress, hitsBase ? 1 : 0};
}

/// No unit throws its life away on return fire.
void planAttacks(Plan& plan, Aim aim, Seed seed)
{
    const Observation& view = plan.view();
    for (const Unit& unit : view.units) {
        const auto offered = [&](Cell target) { return previewAttacks(view, unit.cell, target).front(); };
        const CellSet targets = cellsWhere(targetsOf(view, unit.cell), [&](Cell target) {
            const std::optional<Hit> answer = offered(target).returnFire;
            return !answer || !answer->kills();
        });
        if (targets.empty())
            continue;
        Random luck = luckOf(view, unit, seed, "war aim");
        const Cell target =
            bestCell(targets, [&](Cell cell) { return appealOf(aim, view, offered(cell), luck); });
        plan.add(offered(target).attack);
    }
}

} // namespace

Orders ordersByScript(const Script& script, const Observation& view, Seed seed)
{
    Plan plan(view);
    while (tryToBuy(plan, script, seed)) {
    }
    if (plan.orders().empty() && script.stance != Stance::Idle)
        planMarches(plan, script, seed);
    if (plan.orders().empty()) {
        planAttacks(plan, script.aim, seed);
        plan.add(EndTurn{});
    }
    return plan.orders();
}

} // namespace gridfire::war
