#include "war/ai/force.h"

#include <algorithm>

namespace gridfire::war {
namespace {

constexpr int kHpScale = 64;
constexpr int kBaseHpCushion = 200; // Keeps the worth of a base's last HP finite.

// A unit that holds its fire is attacked in its turn, so a slightly losing exchange is still worth starting.
constexpr int kReturnFirePercent = 60;

} // namespace

Force::Force(const Observation& view, Seat owner, const CellSet& cover, const Weights& weights)
    : rules_(&view.rules), cover_(cover), map_(view.layout().size), base_(view.standingBase(owner)),
      baseHp_(view.baseHp[owner]),
      worthOfBaseHp_(weights.baseHp * (view.rules.baseHp + kBaseHpCushion) / (baseHp_ + kBaseHpCushion)),
      killPercent_(weights.killPercent), focusPercent_(weights.focusPercent)
{
}

void Force::add(const Sighting& unit, int worth)
{
    const int worthOfKill = worth * killPercent_ / 100;
    memberAt_[unit.cell] = static_cast<std::uint8_t>(members_.size());
    members_.push_back({unit.hp, (worth - worthOfKill) * kHpScale / unit.maxHp, worthOfKill,
                        rules_->returnFireOf(unit.type, unit.attack)});
    alive_.insert(unit.cell);
}

void Force::arrange(const std::vector<Cell>& cells)
{
    alive_ = {};
    std::uint8_t member = 0;
    for (const Cell cell : cells) {
        memberAt_[cell] = member++;
        alive_.insert(cell);
    }
}

int Force::gainAt(Cell cell, int attack) const
{
    return gainAtBase(cell, attack) + gainAtUnit(cell, attack);
}

int Force::gainAtBase(Cell cell, int attack) const
{
    if (!base_.contains(cell) || baseHp_ <= 0)
        return 0;
    return attack >= baseHp_ ? kVictory : attack * worthOfBaseHp_;
}

int Force::gainAtUnit(Cell cell, int attack) const
{
    if (!alive_.contains(cell))
        return 0;
    const Member& member = members_[memberAt_[cell]];
    const int damage = damageAt(cell, attack);
    if (damage >= member.hp)
        return member.hp * member.worthOfHp / kHpScale + member.worthOfKill;
    return damage * member.worthOfHp / kHpScale +
           member.worthOfKill * focusPercent_ / 100 * damage / member.hp;
}

int Force::returnFireFrom(Cell cell, int attack) const
{
    if (!alive_.contains(cell))
        return 0;
    const Member& member = members_[memberAt_[cell]];
    return damageAt(cell, attack) < member.hp ? member.returnFire : 0;
}

Shot Force::bestShell(const CellSet& targets, int attack) const
{
    Shot best{.gain = -1};
    const CellSet victims = this->targets();
    for (const Cell target : targets) {
        const int direct = gainAt(target, attack);
        for (const Cell corner : Block::kOffsets) {
            const Block block{target - corner};
            if (!block.fits(map_))
                continue;
            int gain = direct;
            for (const Cell offset : Block::kOffsets)
                gain += offset != corner && victims.contains(block.topLeft + offset)
                            ? gainAt(block.topLeft + offset, attack)
                            : 0;
            if (gain > best.gain)
                best = {target, block, gain};
        }
    }
    return best;
}

int Force::wound(Cell cell, int attack)
{
    const int gain = gainAtUnit(cell, attack);
    if (alive_.contains(cell) && (members_[memberAt_[cell]].hp -= damageAt(cell, attack)) <= 0)
        alive_.erase(cell);
    return gain;
}

int Force::suffer(const Shot& shot, int attack)
{
    const auto strike = [&](Cell cell) {
        const int gain = gainAtBase(cell, attack);
        if (base_.contains(cell))
            baseHp_ -= attack;
        return gain + wound(cell, attack);
    };
    if (!shot.block)
        return strike(shot.target);
    int gain = 0;
    for (const Cell offset : Block::kOffsets)
        gain += strike(shot.block->topLeft + offset);
    return gain;
}

std::optional<Shot> chooseShot(const Attacker& attacker, const Force& own, const CellSet& targets,
                               const Force& enemy)
{
    if (targets.empty())
        return std::nullopt;
    if (isGun(attacker.type))
        return enemy.bestShell(targets, attacker.attack);
    std::optional<Shot> best;
    for (const Cell target : targets) {
        const int answer = enemy.returnFireFrom(target, attacker.attack);
        const Losses exchange{enemy.gainAt(target, attacker.attack),
                              answer > 0 ? own.gainAtUnit(attacker.cell, answer) : 0};
        if (const int gain = exchange.score(kReturnFirePercent); gain > (best ? best->gain : -1))
            best = Shot{target, std::nullopt, gain};
    }
    return best;
}

Losses strike(const Attacker& attacker, Force& own, const Shot& shot, Force& enemy)
{
    const int answer = shot.block ? 0 : enemy.returnFireFrom(shot.target, attacker.attack);
    return {enemy.suffer(shot, attacker.attack), answer > 0 ? own.wound(attacker.cell, answer) : 0};
}

} // namespace gridfire::war
