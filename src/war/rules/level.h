#pragma once

#include "common/names.h"

namespace gridfire::war {

/// How well the computer plays, weakest first.
enum class Level { Recruit, Sergeant, Officer, Major, Colonel, General };

inline constexpr Names<Level, 6> kLevelNames{
    {"recruit", "sergeant", "officer", "major", "colonel", "general"}};

/// A player with one idea, which the arena measures the levels against.
enum class FixedPlan { Tanks, Soldiers, Artillery, Turtle, Rush, Idle };

inline constexpr Names<FixedPlan, 6> kFixedPlanNames{
    {"tanks", "soldiers", "artillery", "turtle", "rush", "idle"}};

constexpr const auto& namesOf(Level /*level*/)
{
    return kLevelNames;
}

constexpr const auto& namesOf(FixedPlan /*plan*/)
{
    return kFixedPlanNames;
}

} // namespace gridfire::war
