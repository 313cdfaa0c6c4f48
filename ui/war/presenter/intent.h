#pragma once

#include "ui/war/presenter/marks.h"
#include "ui/war/presenter/stage.h"
#include "war/rules/refusal.h"

#include <variant>

namespace gridfire::ui::war_view {

struct SelectUnit {};
struct DeselectUnit {};
struct ChooseMuster {};
struct PlantRallyFlag {};
/// Sends all the selected units, which would stop on `places`.
struct Dispatch {
    war::StandingOrder goal;
    war::CellSet places;
};
/// All the selected units that can hit the cell do, until its holder falls.
struct Barrage {
    war::Volley volley;
};
/// Every way to attack the cell, the best first.
using Strikes = std::vector<war::AttackPreview>;

/// What a click would do. The preview and the click itself both come from here, so they cannot disagree.
using Intent = std::variant<SelectUnit, DeselectUnit, ChooseMuster, PlantRallyFlag, RouteMark, Dispatch,
                            Strikes, Barrage, war::Refusal>;

/// A click on an enemy that is out of range sends the selected units towards it: a group, on an advance.
Intent intentAt(const war::Observation& view, const war::StandingOrders& orders, const war::CellSet& selected,
                Pending pending, Cell cell);

/// A sentence or two on what the click would do. `strike` says which of the strikes is chosen.
QString describeIntent(const war::Observation& view, const Intent& intent, Cell cell, std::size_t strike);

} // namespace gridfire::ui::war_view
