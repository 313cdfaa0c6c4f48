#pragma once

#include "ui/war/presenter/marks.h"
#include "war/play/war_seat_view.h"

namespace gridfire::ui::war_view {

/// What a button has asked for, and the next click or press will settle.
enum class Pending { Nothing, Advance, RallyFlag, Volley };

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
    CellSet places;
};
/// An attack, and the march that comes before it if there is one.
struct Strike {
    std::optional<RouteMark> approach;
    war::AttackPreview forecast;
};
/// Every way to attack the cell, the best first.
using Strikes = std::vector<Strike>;

/// What a click would do. The preview and the click itself both come from here, so they cannot disagree.
/// In a volley, all the selected units that can hit the cell do, until its holder falls.
using Intent = std::variant<SelectUnit, DeselectUnit, ChooseBuildCell, PlantRallyFlag, SingleMove, GroupMove,
                            Strikes, war::Volley, war::Refusal>;

/// A click on an enemy attacks it from the cell on that `side` of it (one step, or none for no choice), or
/// else sends the unit towards it. A group goes on an advance.
Intent intentAt(const war::Observation& view, const war::StandingOrders& orders, const CellSet& selected,
                Pending pending, Cell cell, Cell side);

/// A sentence or two on what the click would do.
QString describeIntent(const war::Observation& view, const Intent& intent, Cell cell);

} // namespace gridfire::ui::war_view
