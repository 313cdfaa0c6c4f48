#include "war/ai/force.h"

#include <algorithm>

namespace gridfire::war {
namespace {

constexpr int kHpScale = 64;
constexpr int kBaseHpCushion = 200; // Keeps the worth of a base's last HP finite.

} // namespace

Force::Force(const Observation& view, Seat owner, const Weights& weights)
    : map_(view.layout().size), base_(view.layout().bases[owner]), baseHp_(view.baseHp[owner]),
      worthOfBaseHp_(weights.baseHp * (view.rules.baseHp + kBaseHpCushion) / (baseHp_ + kBaseHpCushion)),
      killPercent_(weights.killPercent), focusPercent_(weights.focusPercent)
{
}

void Force::add(const Sighting& unit, int worth)
{
    const int worthOfKill = worth * killPercent_ / 100;
    memberAt_[unit.cell] = static_cast<std::uint8_t>(members_.size());
    members_.push_back({unit.hp, (worth - worthOfKill) * kHpScale / unit.maxHp, worthOfKill});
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

int Force::gainAt(Cell cell, int damage) const
{
    int gain = 0;
    if (cell == base_ && !defeated())
        gain = damage >= baseHp_ ? kVictory : damage * worthOfBaseHp_;
    if (!alive_.contains(cell))
        return gain;
    const Member& member = members_[memberAt_[cell]];
    if (damage >= member.hp)
        return gain + member.hp * member.worthOfHp / kHpScale + member.worthOfKill;
    return gain + damage * member.worthOfHp / kHpScale +
           member.worthOfKill * focusPercent_ / 100 * damage / member.hp;
}

CellSet Force::struckBy(const Shot& shot) const
{
    return (shot.block ? shot.block->cells() : CellSet::of(shot.target)) & targets();
}

Shot Force::bestShot(CellSet targets, UnitType shooter, int damage) const
{
    Shot best{.gain = -1};
    const auto consider = [&](Shot shot) {
        for (const Cell cell : struckBy(shot))
            shot.gain += gainAt(cell, damage);
        if (shot.gain > best.gain)
            best = shot;
    };
    for (const Cell target : targets) {
        if (shooter != UnitType::Artillery) {
            consider({target});
            continue;
        }
        for (const Cell corner : Block::kOffsets) {
            if (const Block block{target - corner}; block.fits(map_))
                consider({target, block});
        }
    }
    return best;
}

int Force::suffer(const Shot& shot, int damage)
{
    int gain = 0;
    for (const Cell cell : struckBy(shot)) {
        gain += gainAt(cell, damage);
        if (cell == base_)
            baseHp_ -= damage;
        if (alive_.contains(cell) && (members_[memberAt_[cell]].hp -= damage) <= 0)
            alive_.erase(cell);
    }
    return gain;
}

} // namespace gridfire::war
