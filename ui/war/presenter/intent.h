#pragma once

#include "ui/war/presenter/marks.h"
#include "ui/war/presenter/stage.h"
#include "war/rules/refusal.h"

#include <variant>

namespace gridfire::ui::war_view {

struct SelectUnit {};
struct DeselectUnit {};
struct ChooseBuildCell {};
struct PlantRallyFlag {};
/// Sends the selected unit to `to`, which may lie beyond this turn's reach.
struct SingleMove {
    RouteMark way;
    Cell to;
};
/// Sends all the selected units, which would stop on `places`.
struct GroupMove {
    war::StandingOrder goal;
    war::CellSet places;
};
/// All the selected units that can hit the cell do, until its holder falls.
struct GroupAttack {
    war::Volley volley;
};
/// Every way to attack the cell, the best first.
using Strikes = std::vector<war::AttackPreview>;

/// What a click would do. The preview and the click itself both come from here, so they cannot disagree.
using Intent = std::variant<SelectUnit, DeselectUnit, ChooseBuildCell, PlantRallyFlag, SingleMove, GroupMove,
                            Strikes, GroupAttack, war::Refusal>;

/// A click on an enemy that is out of range sends a unit to a cell from which it could attack, or else
/// towards it. A group goes on an advance.
Intent intentAt(const war::Observation& view, const war::StandingOrders& orders, const war::CellSet& selected,
                Pending pending, Cell cell);

/// A sentence or two on what the click would do.
QString describeIntent(const war::Observation& view, const Intent& intent, Cell cell);

} // namespace gridfire::ui::war_view
