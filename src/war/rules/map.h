#pragma once

#include "common/result.h"
#include "war/rules/layout.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridfire::war {

enum class Terrain { Plains, Forest, Mountain };

inline constexpr int kShortestMapSide = 6;

/// The ground. A cell in neither set is plains, as is every village.
struct Map {
    Layout layout = Layout::cornerToCorner({kUsualMapSide, kUsualMapSide});
    CellSet forests;
    CellSet mountains;

    Terrain at(Cell cell) const;
    void set(Cell cell, Terrain terrain);
    /// Every cell but the mountains.
    CellSet passable() const { return layout.cells() - mountains; }
    /// Whether every cell but the mountains can be reached from every other.
    bool connected() const;
    bool operator==(const Map&) const = default;
};

/// The cells within two of a base. They are plains on a symmetric map.
CellSet homeGroundOf(const Layout& layout);

/// All of `open` that can be reached from `start`.
CellSet flood(Cell start, const CellSet& open);

/// The steps from each cell to the nearest of `goals`, around mountains. kNoWay where there is none.
PerCell<int> stepsTo(const CellSet& goals, const Map& map);
inline constexpr int kNoWay = kLargestMap.area();

/// One string for each row: `.` is plains, `F` forest, `M` mountain and `V` a village.
std::vector<std::string> mapRows(const Map& map);

enum class MapError { WrongSize, UnknownSymbol, BadBases, CornerNotPlains, NotSymmetric, NotConnected };

/// What a picture does not show.
struct MapLegend {
    std::optional<PerSeat<Cell>> bases; ///< Nothing for A1 and the opposite corner.
    bool symmetric = true;
    PerSeat<bool> baseless;
};

/// Reads rows separated by line breaks. Case, spaces and blank lines do not matter.
Result<Map, MapError> parseMap(std::string_view picture, const MapLegend& legend = {});

/// The cause in English, for the command line.
std::string_view describe(MapError error);

} // namespace gridfire::war
