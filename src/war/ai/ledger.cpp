#include "war/ai/ledger.h"

namespace gridfire::war {

Ledger ledgerOf(const Observation& view)
{
    const Rules& rules = view.rules;
    const auto earnings = [&](Seat seat) {
        // What a scenario gives the enemy is hidden, so it is taken to be the same.
        const int stake = view.commission ? view.commission->stake : rules.startingResources;
        return stake + (view.round - 1) * (view.commission ? view.commission->income : rules.income) +
               view.tally.groundIncome[seat];
    };
    Ledger ledger{.own = earnings(view.seat), .enemy = earnings(opponentOf(view.seat))};
    for (const UnitType type : kUnitTypes) {
        ledger.own -= view.tally.lost[type] * rules.units[type].cost;
        ledger.enemy -= view.tally.destroyed[type] * rules.units[type].cost;
    }
    for (const Unit& unit : view.units)
        ledger.army += rules.units[unit.type].cost;
    return ledger;
}

} // namespace gridfire::war
