#include "war/rules/combat.h"

#include "war/rules/orders.h"
#include "war/rules/paths.h"
#include "war/rules/sight.h"

namespace gridfire::war {
namespace {

Hit hitOn(const Observation& view, const Sighting& unit, Blow blow)
{
    const int damage = view.rules.damageOf(blow, unit.type, view.chart.known.cover().contains(unit.cell));
    return {unit.cell, unit.type, damage, std::max(0, unit.hp - damage)};
}

/// Winning comes first. Equal damage goes to the block that destroys most, then to the one that
/// hits the costliest units, then to the one with most room for a hidden enemy.
auto meritOf(const Observation& view, const AttackPreview& preview)
{
    bool wins = false;
    int costDestroyed = 0;
    int costHit = 0;
    for (const Hit& hit : preview.hits) {
        const int cost = hit.type ? view.rules.units[*hit.type].cost : 0;
        wins = wins || (!hit.type && hit.kills());
        costDestroyed += hit.kills() ? cost : 0;
        costHit += cost;
    }
    const CellSet unseen = cellsHit(preview.attack) - view.watched - view.chart.known.impassable();
    return std::tuple(wins, preview.hits.size(), costDestroyed, costHit, unseen.size());
}

} // namespace

CellSet targetsOf(const Observation& view, Cell from)
{
    if (whyNotAttack(view, from))
        return {};
    return fieldOfFire(from, view.rules.units[view.unitAt(from)->type], view.chart.sightBlockers()) &
           (cellsOf(view.enemies) | view.standingEnemyBase());
}

CellSet firingPositions(const Observation& view, UnitType type, const CellSet& targets)
{
    return fieldsOfFire(targets, view.rules.units[type], view.chart.sightBlockers()) & view.layout().cells();
}

CellSet fieldOfFireFrom(const Observation& view, UnitType type, Cell stand)
{
    const Map& known = view.chart.known;
    return fieldOfFire(stand, view.rules.units[type], known.opaque() | view.chart.unexploredFrom(stand)) &
           known.passable();
}

std::optional<Cell> firingPositionInReach(const Observation& view, Cell from, Cell target)
{
    const CellSet stands =
        firingPositions(view, view.unitAt(from)->type, {target}) & reachableCells(view, from);
    if (stands.empty())
        return std::nullopt;
    return bestCell(stands, [&](Cell cell) { return -std::ssize(pathTo(view, from, cell)); });
}

CellSet cellsHit(const Attack& attack)
{
    return attack.block ? attack.block->cells() : CellSet::of(attack.target);
}

std::vector<Block> blocksAround(Cell target, BoardSize map)
{
    const auto blocks = mapped(Block::kOffsets, [target](Cell offset) { return Block{target - offset}; });
    return filtered(blocks, [map](Block block) { return block.fits(map); });
}

AttackPreview previewOf(const Observation& view, const Attack& attack)
{
    const Sighting attacker = view.sightingOf(*view.unitAt(attack.from));
    const Blow blow = blowOf(attacker, view.rules);
    AttackPreview preview{attack};
    const CellSet cells = cellsHit(attack);
    for (Sighting enemy : view.enemies) {
        if (!cells.contains(enemy.cell))
            continue;
        enemy.hp = preview.hits.emplace_back(hitOn(view, enemy, blow)).hpLeft;
        const Blow answer = returnFireOf(enemy, view.rules);
        if (answer.strength > 0 && enemy.cell == attack.target &&
            manhattanDistance(attack.from, enemy.cell) == 1)
            preview.returnFire = hitOn(view, attacker, answer);
    }
    if (cells.intersects(view.standingEnemyBase())) {
        const int hpLeft = std::max(0, view.baseHp[opponentOf(view.seat)] - blow.strength);
        preview.hits.push_back({view.enemyBase(), std::nullopt, blow.strength, hpLeft});
        if (hpLeft == 0)
            preview.returnFire.reset();
    }
    return preview;
}

std::vector<AttackPreview> previewAttacks(const Observation& view, Cell from, Cell target)
{
    if (whyNotTarget(view, from, target))
        return {};
    if (!isGun(view.unitAt(from)->type))
        return {previewOf(view, {from, target})};
    auto previews = mapped(blocksAround(target, view.layout().size), [&](Block block) {
        return previewOf(view, {from, target, block});
    });
    std::stable_sort(previews.begin(), previews.end(),
                     [&view](const auto& a, const auto& b) { return meritOf(view, a) > meritOf(view, b); });
    return previews;
}

Pace paceBeforeFiring(const Observation& view, const Sighting& enemy)
{
    return enemy.dugIn || view.rules.movesOrFires(enemy.type)
               ? Pace()
               : view.rules.paceOf(enemy.type, view.enemyWeather());
}

CellSet threatenedBy(const Observation& view, const Sighting& enemy)
{
    const Map& known = view.chart.known;
    const CellSet ownPieces = cellsOf(view.units) | view.standingBase(view.seat);
    const CellSet stands =
        walkFrom(enemy.cell, paceBeforeFiring(view, enemy), known.passable() - ownPieces, known);
    CellSet threatened = fieldsOfFire(stands, view.rules.units[enemy.type], known.opaque());
    if (isGun(enemy.type))
        threatened |= (threatened & ownPieces).surrounded();
    return threatened & known.passable();
}

CellSet threatenedCells(const Observation& view)
{
    return unionOf(view.enemies, [&view](const Sighting& enemy) { return threatenedBy(view, enemy); });
}

} // namespace gridfire::war
