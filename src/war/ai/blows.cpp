#include "war/ai/blows.h"

namespace gridfire::war {
namespace {

// A unit that holds its fire is attacked in its turn, so a slightly losing exchange is still worth starting.
constexpr int kReturnFirePercent = 60;

} // namespace

std::optional<Shot> chooseShot(const Attacker& attacker, const Force& own, const CellSet& targets,
                               const Force& enemy)
{
    if (targets.empty())
        return std::nullopt;
    if (attacker.type == UnitType::Artillery)
        return enemy.bestShell(targets, attacker.attack);
    std::optional<Shot> best;
    for (const Cell target : targets) {
        const int answer = enemy.returnFireFrom(target, attacker.attack);
        const Exchange exchange{enemy.gainAt(target, attacker.attack),
                                answer > 0 ? own.gainAtUnit(attacker.cell, answer) : 0};
        if (const int gain = exchange.score(kReturnFirePercent); gain > (best ? best->gain : -1))
            best = Shot{target, std::nullopt, gain};
    }
    return best;
}

Exchange strike(const Attacker& attacker, Force& own, const Shot& shot, Force& enemy)
{
    const int answer = shot.block ? 0 : enemy.returnFireFrom(shot.target, attacker.attack);
    return {enemy.suffer(shot, attacker.attack), answer > 0 ? own.wound(attacker.cell, answer) : 0};
}

} // namespace gridfire::war
