#include "war/ai/plan.h"

#include "war/rules/orders.h"

namespace gridfire::war {
namespace {

/// All the damage that the shooters which are left could still put on each cell.
PerCell<int> firepowerOf(const Observation& view, const CellSet& shooters)
{
    PerCell<int> firepower;
    for (const Cell from : shooters) {
        const Blow blow = blowOf(view.sightingOf(*view.unitAt(from)), view.rules);
        for (const Cell target : targetsOf(view, from)) {
            const Sighting* enemy = view.enemyAt(target);
            firepower[target] +=
                enemy != nullptr ? view.rules.damageOf(blow, enemy->type, false) : blow.strength;
        }
    }
    return firepower;
}

/// Compared part by part. A base that can be razed comes first, then what can be destroyed. Of the units that
/// could do that, the one with least choice goes first, and leaves the others free.
std::tuple<bool, int, int, int> meritOf(const Observation& view, const AttackPreview& preview,
                                        const PerCell<int>& firepower)
{
    bool razes = false;
    int doomed = 0;
    int progress = 0;
    for (const Hit& hit : preview.hits) {
        const int hp = hit.type ? view.enemyAt(hit.cell)->hp : view.baseHp[opponentOf(view.seat)];
        const bool canFall = hit.kills() || firepower[hit.cell] >= hp;
        razes = razes || (canFall && !hit.type);
        if (hit.type) {
            doomed += canFall ? view.rules.units[*hit.type].cost : 0;
            progress += 100 * view.rules.units[*hit.type].cost * std::min(hit.damage, hp) / hp;
        }
    }
    return {razes, doomed, -targetsOf(view, preview.attack.from).size(), progress};
}

std::optional<AttackPreview> nextInVolley(const Observation& view, const CellSet& shooters,
                                          const CellSet& targets)
{
    const PerCell<int> firepower = firepowerOf(view, shooters);
    std::optional<AttackPreview> best;
    std::tuple<bool, int, int, int> bestMerit;
    for (const Cell from : shooters) {
        for (const Cell target : targetsOf(view, from) & targets) {
            for (const AttackPreview& preview : previewAttacks(view, from, target)) {
                const auto merit = meritOf(view, preview, firepower);
                const bool fatal = preview.returnFire && preview.returnFire->kills();
                if (!fatal && (!best || merit > bestMerit))
                    std::tie(best, bestMerit) = std::tie(preview, merit);
            }
        }
    }
    return best;
}

} // namespace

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
        const AttackPreview preview = previewOf(view_, *attack);
        for (const Hit& hit : preview.hits)
            (hit.type ? findAt(view_.enemies, hit.cell)->hp : view_.baseHp[opponentOf(view_.seat)]) =
                hit.hpLeft;
        Unit& attacker = *findAt(view_.units, preview.attack.from);
        attacker.hasAttacked = true;
        if (preview.returnFire)
            attacker.hp = preview.returnFire->hpLeft;
        std::erase_if(view_.enemies, [](const Sighting& enemy) { return enemy.hp == 0; });
        std::erase_if(view_.units, [](const Unit& unit) { return unit.hp == 0; });
    }
}

Volley planVolley(const Observation& view, const CellSet& shooters, const CellSet& targets)
{
    Plan plan(view);
    Volley volley;
    while (plan.view().standingEnemyBase() == view.standingEnemyBase()) {
        const auto next = nextInVolley(plan.view(), shooters & unitsThatCanAttack(plan.view()), targets);
        if (!next)
            break;
        plan.add(volley.emplace_back(*next).attack);
    }
    return volley;
}

} // namespace gridfire::war
