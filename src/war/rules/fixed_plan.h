#pragma once

#include "common/names.h"

namespace gridfire::war {

/// A player with one idea, which the arena measures the levels against.
enum class FixedPlan { Tanks, Soldiers, Artillery, Turtle, Rush };

inline constexpr Names<FixedPlan, 5> kFixedPlanNames{{"tanks", "soldiers", "artillery", "turtle", "rush"}};

} // namespace gridfire::war
