#include "war/ai/plan.h"

#include "war/combat.h"

namespace gridfire::war {

void Plan::add(const Build& build)
{
    orders_.emplace_back(build);
    view_.resources -= view_.rules.units[build.type].cost;
    ++view_.tally.built[build.type];
    view_.units.push_back(
        {.type = build.type, .cell = build.cell, .hp = view_.statsOf(build.type).hp, .cameFrom = build.cell});
}

void Plan::add(const Upgrade& upgrade)
{
    orders_.emplace_back(upgrade);
    view_.resources -= view_.rules.upgradeCost(upgrade.type, ++view_.upgrades[upgrade.type][upgrade.kind]);
}

void Plan::add(const March& march)
{
    orders_.emplace_back(march);
    Unit& unit = *findAt(view_.units, march.from);
    unit.cell = march.to;
    unit.stepsTaken = view_.rules.units[unit.type].move;
}

void Plan::add(const Attack& attack)
{
    orders_.emplace_back(attack);
    Unit& unit = *findAt(view_.units, attack.from);
    unit.hasAttacked = true;
    const int damage = view_.statsOf(unit.type).attack;
    const CellSet cells = cellsHit(attack);
    for (Sighting& enemy : view_.enemies)
        enemy.hp -= cells.contains(enemy.cell) ? damage : 0;
    std::erase_if(view_.enemies, [](const Sighting& enemy) { return enemy.hp <= 0; });
    int& baseHp = view_.baseHp[opponentOf(view_.seat)];
    baseHp = std::max(0, baseHp - (cells.contains(view_.enemyBase()) ? damage : 0));
}

} // namespace gridfire::war
