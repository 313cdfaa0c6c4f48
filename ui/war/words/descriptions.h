#pragma once

// What a side knows of a cell, and what an attack would do, in words.

#include "war/rules/combat.h"

#include <QString>

namespace gridfire::ui::war_view {

/// "forest, Enemy tank, 160 of 200 HP, attack 40".
QString describeCell(const war::Observation& view, Cell cell);

/// One sentence for each hit.
QString describePreview(const war::AttackPreview& preview);

/// How many attacks, and what they would destroy.
QString describeVolley(const std::vector<war::AttackPreview>& volley);

/// "tank at B2", "B2 to E5": an order of a suggested turn, as a part of a list.
QString describeOrder(const war::Move& order);

/// "200 HP, attack 40, move 3, range 1".
QString describeStats(const war::UnitStats& stats);
/// "Beats: Scout. Fears: Antitank." Empty under rules with no counters.
QString describeCounters(const war::Rules& rules, war::UnitType type);
/// "4", or "2–5" for a unit that cannot fire at what is close.
QString rangeText(const war::UnitStats& stats);

} // namespace gridfire::ui::war_view
