#include "war/ai/ledger.h"

namespace gridfire::war {
namespace {

constexpr int kHopelessPercent = 35; // Of the enemy's means.
constexpr int kHopelessGap = 200;    // In resources. Early on, a small loss makes a large ratio.
constexpr int kOverrunGap = 120;     // In resources, beyond its own army and savings.
constexpr int kVillageRounds = 2;    // How far ahead a village's income is counted.

} // namespace

Ledger ledgerOf(const Observation& view)
{
    const Rules& rules = view.rules;
    const auto earnings = [&](Seat seat) {
        // What a scenario gives the enemy is hidden, so it is taken to be the same.
        const int stake = view.scenario ? view.scenario->stake : rules.startingResources;
        return stake + (view.round - 1) * (view.scenario ? view.scenario->income : rules.income) +
               view.tally.groundIncome[seat];
    };
    Ledger ledger{.army = costOf(view.units, rules),
                  .own = earnings(view.seat),
                  .enemy = earnings(opponentOf(view.seat))};
    for (const UnitType type : kUnitTypes) {
        ledger.own -= view.tally.lost[type] * rules.units[type].cost;
        ledger.enemy -= view.tally.destroyed[type] * rules.units[type].cost;
    }
    return ledger;
}

bool isHopeless(const Observation& view)
{
    const Seat enemy = opponentOf(view.seat);
    // However poor it is, a side that has half destroyed the enemy's base may yet finish it.
    if (view.outcome || view.scenario || 2 * view.baseHp[enemy] <= view.rules.baseHp)
        return false;
    const auto prospects = [&view](Seat seat) {
        return view.villages[seat].size() * view.rules.villageIncome * kVillageRounds;
    };
    const Ledger ledger = ledgerOf(view);
    const int ours = ledger.own + prospects(view.seat);
    const int theirs = ledger.enemy + prospects(enemy);
    // Villages can pay a side more than its army has room for, so there riches alone decide nothing. The
    // enemy must also hold most of them, and have a far stronger army in plain sight.
    const bool overrun = view.villages[enemy].size() > 2 * view.villages[view.seat].size() &&
                         costOf(view.enemies, view.rules) > ledger.army + view.resources + kOverrunGap;
    return ours * 100 < theirs * kHopelessPercent && theirs - ours >= kHopelessGap &&
           (view.layout().villages.empty() || overrun);
}

} // namespace gridfire::war
