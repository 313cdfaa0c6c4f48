#pragma once

// The table of terrain. Its words are in ui/war/words/words_and_art.h.

#include "common/names.h"
#include "war/rules/table.h"

namespace gridfire::war {

enum class Terrain { Plains, Forest, Mountain, Water, Road, Bridge, Count };

template <class T>
using PerTerrain = Table<Terrain, T>;

struct TerrainRow {
    std::string_view name = required<std::string_view>(); ///< On the command line.
    char letter = required<char>();
    bool impassable = false;
    bool opaque = false;    ///< It blocks sight and shells.
    bool slow = false;      ///< A turn that enters it is one step shorter.
    bool fast = false;      ///< A turn that enters nothing else is kRoadSteps longer.
    bool cover = false;     ///< It hides a unit from afar, and softens a hit if the rules say so.
    bool crushable = false; ///< Some units turn it into plains.
};

inline constexpr PerTerrain<TerrainRow> kTerrainTable{
    TerrainRow{.name = "plains", .letter = '.'},
    TerrainRow{.name = "forest", .letter = 'F', .slow = true, .cover = true, .crushable = true},
    TerrainRow{.name = "mountain", .letter = 'M', .impassable = true, .opaque = true},
    TerrainRow{.name = "water", .letter = 'W', .impassable = true},
    TerrainRow{.name = "road", .letter = 'R', .fast = true},
    TerrainRow{.name = "bridge", .letter = 'B', .fast = true},
};

inline constexpr auto kTerrains = Names<Terrain, kTerrainTable.values().size()>().values();

} // namespace gridfire::war
