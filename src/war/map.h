#pragma once

#include "common/random.h"
#include "common/result.h"
#include "war/layout.h"

#include <string>
#include <string_view>
#include <vector>

namespace gridfire::war {

enum class Terrain { Plains, Forest, Mountain };

/// The ground. A cell in neither set is plains.
struct Map {
    Layout layout = Layout::cornerToCorner({kUsualMapSide, kUsualMapSide});
    CellSet forests;
    CellSet mountains;

    Terrain at(Cell cell) const;
    void set(Cell cell, Terrain terrain);
    /// Every cell but the mountains.
    CellSet passable() const { return layout.cells() - mountains; }
    bool operator==(const Map&) const = default;
};

/// One of `cells`, each as likely as any other. The set must not be empty.
Cell pickCell(CellSet cells, Random& random);

/// A point-symmetric map on which every cell but the mountains can be reached.
Map generateMap(Seed seed);

/// One string for each row: `.` is plains, `F` forest and `M` mountain.
std::vector<std::string> mapRows(const Map& map);

enum class MapError { WrongSize, UnknownSymbol, CornerNotPlains, NotSymmetric, NotConnected };

/// Reads rows separated by line breaks. Case, spaces and blank lines do not matter.
Result<Map, MapError> parseMap(std::string_view picture);

/// The cause in English, for the command line.
std::string_view describe(MapError error);

} // namespace gridfire::war
