#pragma once

#include "record/record.h"

namespace gridfire::storage {

/// Of a network game, only once it is over and both fleets are known. The computer then takes the remote
/// seat.
bool mayPlayOnFrom(const Record& record);

/// A new, assisted game that has the record's first `moveCount` moves behind it. People keep their seats;
/// where the computer had both, a person takes the first. The seeds stay, so that the computer's earlier
/// shots can still be checked.
Record playOnFrom(Record record, int moveCount);

} // namespace gridfire::storage
