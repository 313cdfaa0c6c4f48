#pragma once

#include "war/rules/events.h"

namespace gridfire::ui::war_view {

/// Changes an observation as an event says, far enough to draw the moments between two true ones.
void enact(war::Observation& view, const war::SeenEvent& event);

} // namespace gridfire::ui::war_view
