#pragma once

// What the selection shows before any order is given.

#include "ui/war/presenter/selection.h"

namespace gridfire::ui::war_view {

Marks marksFor(const control::WarSeatView& seat, const Selection& selection);

/// What a click on the pointed cell would do, in words.
QString hintFor(const control::WarSeatView& seat, const Selection& selection);

} // namespace gridfire::ui::war_view
