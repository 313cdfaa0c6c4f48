#pragma once

#include "record/record.h"

namespace gridfire::ui::opponents {

/// What was found of the other side's play in a network game that is over. Empty for any other game.
QString verdictOn(const storage::Record& record);

} // namespace gridfire::ui::opponents
