#pragma once

#include "common/names.h"

namespace gridfire::war {

/// How well the computer plays, weakest first.
enum class Level { Recruit, Officer, General };

inline constexpr Names<Level, 3> kLevelNames{{"recruit", "officer", "general"}};

} // namespace gridfire::war
