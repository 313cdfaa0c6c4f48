#pragma once

#include "common/names.h"

namespace gridfire::war {

/// How well the computer plays, weakest first.
enum class Level { Recruit, Sergeant, Officer, Major, Colonel, General };

inline constexpr Names<Level, 6> kLevelNames{
    {"recruit", "sergeant", "officer", "major", "colonel", "general"}};

} // namespace gridfire::war
