#pragma once

// The table of terrain. Its words are in ui/war/words/words_and_art.h.

#include "war/rules/table.h"

#include <string_view>

namespace gridfire::war {

enum class Terrain { Plains, Forest, Mountain, Count };

template <class T>
using PerTerrain = Table<Terrain, T>;

struct TerrainRow {
    std::string_view name = required<std::string_view>(); ///< On the command line.
    char letter = required<char>();
    bool impassable = required<bool>();
    bool opaque = required<bool>();    ///< It blocks sight and shells.
    bool slow = required<bool>();      ///< A turn that enters it is one step shorter.
    bool cover = required<bool>();     ///< It hides a unit from afar, and softens a hit if the rules say so.
    bool crushable = required<bool>(); ///< Some units turn it into plains.
};

inline constexpr PerTerrain<TerrainRow> kTerrainTable{
    TerrainRow{.name = "plains",
               .letter = '.',
               .impassable = false,
               .opaque = false,
               .slow = false,
               .cover = false,
               .crushable = false},
    TerrainRow{.name = "forest",
               .letter = 'F',
               .impassable = false,
               .opaque = false,
               .slow = true,
               .cover = true,
               .crushable = true},
    TerrainRow{.name = "mountain",
               .letter = 'M',
               .impassable = true,
               .opaque = true,
               .slow = false,
               .cover = false,
               .crushable = false},
};

inline constexpr auto kTerrains = PerTerrain<TerrainRow>::keys();

} // namespace gridfire::war
