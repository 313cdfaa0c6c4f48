#pragma once

#include "war/rules/observation.h"

#include <optional>

namespace gridfire::war {

/// The village that the soldier on each cell is to take, if any. The shortest errands are given out first,
/// and one soldier to a village.
PerCell<std::optional<Cell>> assignVillages(const Observation& view, const Map& map);

} // namespace gridfire::war
