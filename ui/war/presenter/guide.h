#pragma once

#include "ui/war/presenter/marks.h"

namespace gridfire::ui::war_view {

inline constexpr int kGuidedMission = 1;

/// The one thing to do next in the first mission. It goes by the position alone, so it never loses its place,
/// whatever the player does. Empty on the enemy's turn.
QString guideFor(const war::Observation& view, const Marks& marks);

} // namespace gridfire::ui::war_view
