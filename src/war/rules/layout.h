#pragma once

#include "common/seat.h"
#include "war/rules/cell_set.h"

#include <vector>

namespace gridfire::war {

inline constexpr int kUsualMapSide = 10;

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

} // namespace gridfire::war
