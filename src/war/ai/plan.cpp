#include "war/ai/plan.h"

#include "war/rules/combat.h"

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
    if (view_.rules.phases)
        view_.phase = Phase::Move;
    Unit& unit = *findAt(view_.units, march.from);
    unit.cell = march.to;
    unit.leftRoad = true;
    unit.stepsTaken = view_.rules.units[unit.type].move;
}

void Plan::add(const Attack& attack)
{
    orders_.emplace_back(attack);
    if (view_.rules.phases)
        view_.phase = Phase::Attack;
    const AttackPreview preview = previewOf(view_, attack);
    for (const Hit& hit : preview.hits)
        (hit.type ? findAt(view_.enemies, hit.cell)->hp : view_.baseHp[opponentOf(view_.seat)]) = hit.hpLeft;
    Unit& attacker = *findAt(view_.units, attack.from);
    attacker.hasAttacked = true;
    if (preview.returnFire)
        attacker.hp = preview.returnFire->hpLeft;
    std::erase_if(view_.enemies, [](const Sighting& enemy) { return enemy.hp == 0; });
    std::erase_if(view_.units, [](const Unit& unit) { return unit.hp == 0; });
}

} // namespace gridfire::war
