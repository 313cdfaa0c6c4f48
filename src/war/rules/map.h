#pragma once

#include "common/result.h"
#include "war/rules/layout.h"
#include "war/rules/terrain.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridfire::war {

inline constexpr int kShortestMapSide = 6;

/// The ground. Every village is plains. The rules ask what ground does, and never which terrain it is.
struct Map {
    Layout layout = Layout::cornerToCorner({kUsualMapSide, kUsualMapSide});
    PerTerrain<CellSet> ground; ///< Plains are the cells in none of these, and their own set stays empty.

    Terrain at(Cell cell) const;
    void set(Cell cell, Terrain terrain);

    template <bool TerrainRow::*Property>
    CellSet where() const
    {
        CellSet cells;
        for (const Terrain terrain : kTerrains) {
            if (kTerrainTable[terrain].*Property)
                cells |= ground[terrain];
        }
        return cells;
    }
    CellSet impassable() const { return where<&TerrainRow::impassable>(); }
    CellSet opaque() const { return where<&TerrainRow::opaque>(); }
    CellSet slow() const { return where<&TerrainRow::slow>(); }
    CellSet fast() const { return where<&TerrainRow::fast>(); }
    CellSet cover() const { return where<&TerrainRow::cover>(); }
    CellSet crushable() const { return where<&TerrainRow::crushable>(); }
    CellSet passable() const { return layout.cells() - impassable(); }
    CellSet water() const { return impassable() - opaque(); }
    CellSet plains() const;
    bool operator==(const Map&) const = default;
};

/// All of `open` that can be reached from `start`.
CellSet flood(Cell start, const CellSet& open);

/// The steps from each cell to the nearest of `goals`, over `open` cells. kNoWay where there is none.
PerCell<int> stepsTo(const CellSet& goals, const CellSet& open);
inline PerCell<int> stepsTo(const CellSet& goals, const Map& map)
{
    return stepsTo(goals, map.passable());
}
inline constexpr int kNoWay = kLargestMap.area();

/// One string for each row: the letter of the terrain, or `V` for a village.
std::vector<std::string> mapRows(const Map& map);

enum class MapError { WrongSize, UnknownSymbol, BadBases, CornerNotPlains, NotSymmetric, NotConnected };

/// The cells that a half turn would change.
CellSet unevenCells(const Map& map);
/// Where the map has that fault. Empty if it has not.
CellSet cellsAtFault(const Map& map, MapError error);

/// A draft may have faults, as long as it can be drawn.
enum class Check { Playable, Draft };

/// What a picture does not show.
struct MapLegend {
    std::optional<PerSeat<Cell>> bases; ///< Nothing for A1 and the opposite corner.
    bool symmetric = true;
    PerSeat<bool> baseless;
    Check check = Check::Playable;
};

/// Reads rows separated by line breaks. Case, spaces and blank lines do not matter.
Result<Map, MapError> parseMap(std::string_view picture, const MapLegend& legend = {});

/// The cause in English, for the command line.
std::string_view describe(MapError error);

} // namespace gridfire::war
