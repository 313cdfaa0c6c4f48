#pragma once

#include "common/names.h"

namespace gridfire::war {

/// A player with one idea, which the arena measures the levels against.
enum class FixedPlan { Tanks, Soldiers, Artillery, Turtle, Rush, Idle };

inline constexpr Names<FixedPlan, 6> kFixedPlanNames{
    {"tanks", "soldiers", "artillery", "turtle", "rush", "idle"}};

} // namespace gridfire::war
