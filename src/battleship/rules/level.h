#pragma once

#include "common/names.h"

namespace gridfire::battleship {

enum class Level { Cadet, Sailor, Captain, Admiral };
inline constexpr Names<Level, 4> kLevelNames{{"cadet", "sailor", "captain", "admiral"}};

} // namespace gridfire::battleship
