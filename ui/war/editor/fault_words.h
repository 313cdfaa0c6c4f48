#pragma once

#include "war/maps/map_file.h"

namespace gridfire::ui::editor {

/// Something wrong with a map, in the player's language.
struct Complaint {
    QString text;
    war::CellSet cells;
    bool fatal = true; ///< Otherwise the map can be played all the same.
};

std::vector<Complaint> complaintsAbout(const storage::MapFile& map);
bool canBePlayed(const std::vector<Complaint>& complaints);

} // namespace gridfire::ui::editor
