#pragma once

#include "war/maps/map_file.h"

namespace gridfire::ui::maps {

/// All of the map, with the fog lifted, as the seat would begin on it. It may have faults.
war::Observation overviewOf(const storage::MapFile& map, Seat seat);
inline war::Observation overviewOf(const storage::MapFile& map)
{
    return overviewOf(map, map.ownSeat());
}

} // namespace gridfire::ui::maps
