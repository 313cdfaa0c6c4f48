#pragma once

#include "common/random.h"
#include "common/result.h"
#include "common/seat.h"
#include "war/cell_set.h"

#include <string>
#include <string_view>
#include <vector>

namespace gridfire::war {

enum class Terrain { Plains, Forest, Mountain };

/// The ground. A cell in neither set is plains.
struct Map {
    CellSet forests;
    CellSet mountains;

    Terrain at(Cell cell) const;
    void set(Cell cell, Terrain terrain);
    bool operator==(const Map&) const = default;
};

/// The first seat's base is at A1 and the second's at J10, whoever starts.
constexpr Cell baseOf(Seat seat)
{
    return seat == Seat::First ? Cell{0, 0} : mirrored({0, 0});
}

/// Where a side's new units may be put: on its base and the three cells around it.
constexpr CellSet buildCellsOf(Seat seat)
{
    return CellSet::of(baseOf(seat)).surrounded();
}

/// The same cells, the one nearest the enemy first.
constexpr std::array<Cell, 4> buildOrderOf(Seat seat)
{
    const Cell base = baseOf(seat);
    const int out = seat == Seat::First ? 1 : -1;
    return {base + Cell{out, out}, base + Cell{out, 0}, base + Cell{0, out}, base};
}

/// The 3×3 corner at a base, which is always plains.
constexpr CellSet cornerOf(Seat seat)
{
    return buildCellsOf(seat).surrounded();
}

/// E5, F5, E6 and F6. A generated map has no mountain there.
inline constexpr CellSet kCentre = CellSet::square({kMapSide / 2 - 1, kMapSide / 2 - 1});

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
