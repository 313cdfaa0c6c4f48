#pragma once

#include "ui/kit/theme/art.h"
#include "war/maps/map_file.h"

namespace gridfire::ui::maps {

/// All of the map, with the fog lifted, as the seat would begin on it. It may have faults.
war::Observation overviewOf(const storage::MapFile& map, Seat seat);
inline war::Observation overviewOf(const storage::MapFile& map)
{
    return overviewOf(map, map.ownSeat());
}

/// Those cells, as large as fits in the middle of `room`.
void paintCells(QPainter& painter, const QRectF& room, const war::Observation& view, const QRect& cells,
                const kit::Art& art);
inline void paintMap(QPainter& painter, const QRect& room, const war::Observation& view, const kit::Art& art)
{
    paintCells(painter, room, view, {0, 0, view.layout().size.width, view.layout().size.height}, art);
}

} // namespace gridfire::ui::maps
