#pragma once

#include "common/cell_set.h"
#include "common/result.h"
#include "common/seat.h"
#include "war/rules/terrain.h"

namespace gridfire::war {

/// Every map lies in the top-left part of this frame.
inline constexpr BoardSize kLargestMap = CellSet::kFrame;
inline constexpr int kShortestMapSide = 6;
inline constexpr int kUsualMapSide = 10;

/// A value for each cell of any map, held in place so that searches allocate nothing.
template <class T>
class PerCell {
public:
    constexpr PerCell() = default;
    constexpr explicit PerCell(const T& value) { values_.fill(value); }

    constexpr T& operator[](Cell cell) { return values_[kLargestMap.indexOf(cell)]; }
    constexpr const T& operator[](Cell cell) const { return values_[kLargestMap.indexOf(cell)]; }

private:
    std::array<T, kLargestMap.area()> values_{};
};

/// What both sides know of a map before they have explored any of it.
struct Layout {
    BoardSize size;
    PerSeat<Cell> bases;
    /// Whether the map is declared to look the same after a half turn. Nothing else may assume that it does.
    bool symmetric = false;
    CellSet villages;
    PerSeat<bool> baseless; ///< In a scenario. That side's cell in `bases` is then only a direction.

    /// A symmetric map with the first seat's base at A1 and the second's in the opposite corner.
    static constexpr Layout cornerToCorner(BoardSize size)
    {
        return {size, {{0, 0}, {size.width - 1, size.height - 1}}, true, {}, {}};
    }

    constexpr bool contains(Cell cell) const { return size.contains(cell); }
    constexpr CellSet cells() const { return CellSet::filling(size); }
    /// Those cells and the eight around each, as far as the map goes.
    constexpr CellSet around(const CellSet& middles) const { return middles.surrounded() & cells(); }
    /// The cell that a half turn of the map puts in this one's place.
    constexpr Cell mirrored(Cell cell) const { return {size.width - 1 - cell.x, size.height - 1 - cell.y}; }
    CellSet mirrored(const CellSet& places) const
    {
        return cellsWhere(cells(), [&](Cell cell) { return places.contains(mirrored(cell)); });
    }

    /// The middle cells: E5, F5, E6 and F6 on 10×10, and fewer where a side is odd.
    constexpr CellSet centre() const
    {
        const Cell last{size.width / 2, size.height / 2};
        const Cell first = mirrored(last);
        return {first, {last.x, first.y}, {first.x, last.y}, last};
    }

    constexpr CellSet baseOf(Seat seat) const
    {
        return baseless[seat] ? CellSet() : CellSet::of(bases[seat]);
    }
    constexpr CellSet allBases() const { return baseOf(Seat::First) | baseOf(Seat::Second); }
    /// Where a side's new units may be put: on its base and around it.
    constexpr CellSet buildCells(Seat seat) const { return around(baseOf(seat)); }
    /// The same cells, the one nearest the enemy first.
    std::vector<Cell> buildOrder(Seat seat) const;
    /// The cells within two of a base. They are plains or road on a symmetric map.
    constexpr CellSet homeGround() const { return around(around(allBases())); }

    bool operator==(const Layout&) const = default;
};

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
    CellSet plains() const { return layout.cells() - unionOf(ground.values(), std::identity()); }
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
std::string describe(MapError error);

} // namespace gridfire::war
