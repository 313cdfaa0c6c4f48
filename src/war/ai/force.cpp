#include "war/ai/force.h"

#include <algorithm>

namespace gridfire::war {
namespace {

constexpr int kVictory = 1'000'000; // More than any army is worth.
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
    members_.push_back({unit, (worth - worthOfKill) * kHpScale / unit.maxHp, worthOfKill});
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

int Force::gainAtBase(Cell cell, Blow blow) const
{
    if (!base_.contains(cell) || baseHp_ <= 0)
        return 0;
    return blow.strength >= baseHp_ ? kVictory : blow.strength * worthOfBaseHp_;
}

int Force::gainAtUnit(Cell cell, Blow blow) const
{
    if (!alive_.contains(cell))
        return 0;
    const Member& member = members_[memberAt_[cell]];
    const int damage = damageAt(cell, blow);
    if (damage >= member.unit.hp)
        return member.unit.hp * member.worthOfHp / kHpScale + member.worthOfKill;
    return damage * member.worthOfHp / kHpScale +
           member.worthOfKill * focusPercent_ / 100 * damage / member.unit.hp;
}

Blow Force::returnFireFrom(Cell cell, Blow blow) const
{
    if (!alive_.contains(cell))
        return {};
    Sighting unit = members_[memberAt_[cell]].unit;
    unit.hp -= damageAt(cell, blow);
    return returnFireOf(unit, *rules_);
}

Shot Force::bestShell(const CellSet& targets, Blow blow) const
{
    Shot best{.gain = -1};
    const CellSet victims = this->targets();
    for (const Cell target : targets) {
        const int direct = gainAt(target, blow);
        for (const Cell corner : Block::kOffsets) {
            const Block block{target - corner};
            if (!block.fits(map_))
                continue;
            int gain = direct;
            for (const Cell offset : Block::kOffsets)
                gain += offset != corner && victims.contains(block.topLeft + offset)
                            ? gainAt(block.topLeft + offset, blow)
                            : 0;
            if (gain > best.gain)
                best = {target, block, gain};
        }
    }
    return best;
}

int Force::wound(Cell cell, Blow blow)
{
    const int gain = gainAtUnit(cell, blow);
    if (alive_.contains(cell) && (members_[memberAt_[cell]].unit.hp -= damageAt(cell, blow)) <= 0)
        alive_.erase(cell);
    return gain;
}

int Force::suffer(const Shot& shot, Blow blow)
{
    const auto strike = [&](Cell cell) {
        const int gain = gainAtBase(cell, blow);
        if (base_.contains(cell))
            baseHp_ -= blow.strength;
        return gain + wound(cell, blow);
    };
    if (!shot.block)
        return strike(shot.target);
    int gain = 0;
    for (const Cell offset : Block::kOffsets)
        gain += strike(shot.block->topLeft + offset);
    return gain;
}

std::optional<Shot> chooseShot(Cell attacker, const Force& own, const CellSet& targets, const Force& enemy)
{
    if (targets.empty())
        return std::nullopt;
    const Blow blow = own.blowFrom(attacker);
    if (isGun(blow.from))
        return enemy.bestShell(targets, blow);
    std::optional<Shot> best;
    for (const Cell target : targets) {
        const Blow answer = enemy.returnFireFrom(target, blow);
        const Losses exchange{enemy.gainAt(target, blow),
                              answer.strength > 0 ? own.gainAtUnit(attacker, answer) : 0};
        if (const int gain = exchange.score(kReturnFirePercent); gain > (best ? best->gain : -1))
            best = Shot{target, std::nullopt, gain};
    }
    return best;
}

Losses strike(Cell attacker, Force& own, const Shot& shot, Force& enemy)
{
    const Blow blow = own.blowFrom(attacker);
    const Blow answer = shot.block ? Blow() : enemy.returnFireFrom(shot.target, blow);
    return {enemy.suffer(shot, blow), answer.strength > 0 ? own.wound(attacker, answer) : 0};
}

} // namespace gridfire::war
