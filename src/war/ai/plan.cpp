#include "war/ai/plan.h"

namespace gridfire::war {

void Plan::add(const Move& order)
{
    orders_.push_back(order);
    if (const auto* build = std::get_if<Build>(&order)) {
        const auto [type, cell] = *build;
        view_.resources -= view_.rules.units[type].cost;
        ++view_.tally.built[type];
        view_.units.push_back({.type = type, .cell = cell, .hp = view_.statsOf(type).hp, .cameFrom = cell});
    } else if (const auto* upgrade = std::get_if<Upgrade>(&order)) {
        const int level = ++view_.upgrades[upgrade->type][upgrade->kind];
        view_.resources -= view_.rules.upgradeCost(upgrade->type, level);
    } else if (const auto* march = std::get_if<March>(&order)) {
        view_.phase = view_.rules.phases ? Phase::Move : view_.phase;
        Unit& unit = *findAt(view_.units, march->from);
        unit.cell = march->to;
        unit.leftRoad = true;
        unit.stepsTaken = view_.rules.units[unit.type].move;
    } else if (const auto* attack = std::get_if<Attack>(&order)) {
        view_.phase = view_.rules.phases ? Phase::Attack : view_.phase;
        noteDamage(previewOf(view_, *attack));
    }
}

void Plan::noteDamage(const AttackPreview& preview)
{
    for (const Hit& hit : preview.hits)
        (hit.type ? findAt(view_.enemies, hit.cell)->hp : view_.baseHp[opponentOf(view_.seat)]) = hit.hpLeft;
    Unit& attacker = *findAt(view_.units, preview.attack.from);
    attacker.hasAttacked = true;
    if (preview.returnFire)
        attacker.hp = preview.returnFire->hpLeft;
    std::erase_if(view_.enemies, [](const Sighting& enemy) { return enemy.hp == 0; });
    std::erase_if(view_.units, [](const Unit& unit) { return unit.hp == 0; });
}

} // namespace gridfire::war
