#pragma once

#include "storage/record/record.h"

namespace gridfire::ui::replay {

/// A new, assisted game that has the record's first `moveCount` moves behind it. The person keeps their seat;
/// where the computer had both, the person takes the first. The seed stays, so that the computer's earlier
/// shots can still be checked.
storage::Record playOnFrom(storage::Record record, int moveCount);

} // namespace gridfire::ui::replay
