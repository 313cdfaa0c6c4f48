#pragma once

#include "ui/war/presenter/marks.h"
#include "war/refusal.h"

#include <variant>

namespace gridfire::ui::war_view {

struct SelectUnit {};
struct DeselectUnit {};
struct ChooseMuster {};
/// Every way to attack the cell, the best first.
using Strikes = std::vector<war::AttackPreview>;

/// What a click would do. The preview and the click itself both come from here, so they cannot disagree.
using Intent = std::variant<SelectUnit, DeselectUnit, ChooseMuster, RouteMark, Strikes, war::Refusal>;

/// A click on an enemy that is out of range sends the selected unit towards it.
Intent intentAt(const war::Observation& view, std::optional<Cell> selected, Cell cell);

/// A sentence or two on what the click would do. `strike` says which of the strikes is chosen.
QString describeIntent(const war::Observation& view, const Intent& intent, Cell cell, std::size_t strike);

} // namespace gridfire::ui::war_view
