#pragma once

#include "common/names.h"

namespace gridfire::ui::kit {
class ChoiceRow;
} // namespace gridfire::ui::kit

namespace gridfire::ui::opponents {

/// Where the friend is whom one plays.
enum class Where { Here, Network, Anywhere };
inline constexpr Names<Where, 3> kWhereNames{{"here", "network", "anywhere"}};

/// Its choices are in the order of Where.
kit::ChoiceRow* makeWhereRow(Where chosen);

} // namespace gridfire::ui::opponents
