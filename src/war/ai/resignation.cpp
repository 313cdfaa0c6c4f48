#include "war/ai/resignation.h"

#include "war/ai/ledger.h"

namespace gridfire::war {
namespace {

constexpr int kHopelessPercent = 35; // Of the enemy's means.
constexpr int kHopelessGap = 200;    // In resources. Early on, a small loss makes a large ratio.
constexpr int kVillageRounds = 2;    // How far ahead a village's income is counted.

} // namespace

bool isHopeless(const Observation& view)
{
    const Seat enemy = opponentOf(view.seat);
    // However poor it is, a side that has half destroyed the enemy's base may yet finish it.
    if (view.outcome || view.commission || 2 * view.baseHp[enemy] <= view.rules.baseHp)
        return false;
    const auto prospects = [&view](Seat seat) {
        return view.villages[seat].size() * view.rules.villageIncome * kVillageRounds;
    };
    const Ledger ledger = ledgerOf(view);
    const int ours = ledger.own + prospects(view.seat);
    const int theirs = ledger.enemy + prospects(enemy);
    return ours * 100 < theirs * kHopelessPercent && theirs - ours >= kHopelessGap;
}

} // namespace gridfire::war
