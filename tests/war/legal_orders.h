#pragma once

#include "war/rules/combat.h"
#include "war/rules/orders.h"
#include "war/rules/paths.h"

namespace gridfire::war {

/// Every legal order but surrender, with EndTurn last. Empty when it is not the seat's turn.
inline std::vector<Move> legalOrders(const Observation& view)
{
    if (view.toMove != view.seat)
        return {};
    std::vector<Move> orders;
    for (const UnitType type : kUnitTypes) {
        for (const Cell cell : whyNotBuild(view, type) ? CellSet() : freeBuildCells(view))
            orders.emplace_back(Build{type, cell});
        for (const UpgradeKind kind : kUpgradeKinds) {
            if (const Upgrade upgrade{type, kind}; !whyIllegal(view, upgrade))
                orders.emplace_back(upgrade);
        }
    }
    for (const Unit& unit : view.units) {
        for (const Cell to : reachableCells(view, unit.cell))
            orders.emplace_back(March{unit.cell, to});
        for (const Cell target : targetsOf(view, unit.cell)) {
            for (const AttackPreview& preview : previewAttacks(view, unit.cell, target))
                orders.emplace_back(preview.attack);
        }
    }
    orders.emplace_back(EndTurn{});
    return orders;
}

} // namespace gridfire::war
