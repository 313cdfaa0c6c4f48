#pragma once

#include "common/cell_set.h"
#include "puzzle/rules/puzzle.h"

// The puzzle and its marks in the form that both solvers work on.

namespace gridfire::puzzle {

/// Cells to mark.
struct Change {
    CellSet ships;
    CellSet water;

    CellSet cells() const { return ships | water; }
    /// Row by row.
    Move move() const;

    bool empty() const { return ships.empty() && water.empty(); }
    Change operator&(const Change& other) const { return {ships & other.ships, water & other.water}; }
    Change operator|(const Change& other) const { return {ships | other.ships, water | other.water}; }
};

/// Somewhere a ship may lie.
struct Place {
    Ship ship;
    CellSet body;
    CellSet halo; ///< The cells that touch it.
    CellSet caps; ///< Those of the halo by which it could be longer.

    Change change() const { return {body, halo}; }
};

using Places = std::vector<const Place*>;

/// How many ships there are of each length.
using ShipCounts = std::array<int, kMaxSide + 1>;

/// One value for each row and column.
template <class T>
struct PerLine {
    std::array<T, 32> values{};

    T& operator[](Line line) { return values[indexOf(line)]; }
    const T& operator[](Line line) const { return values[indexOf(line)]; }
    static int indexOf(Line line) { return static_cast<int>(line.direction) * 16 + line.index; }
};

/// What is worked out once for a puzzle. The puzzle must outlive it.
struct Layout {
    explicit Layout(const Puzzle& source);

    const Puzzle& puzzle;
    ShipCounts fleet{};
    std::vector<int> lengths; ///< Those that the fleet has, longest first.
    std::vector<Line> lines;
    PerLine<CellSet> cellsOf;
    CellSet all;
    CellSet shaped; ///< The given boats, ends and middles.
    Grid<CellSet> corners;
    Grid<CellSet> sides;
    std::vector<Place> places; ///< Those that suit the given pieces: longest first, then row by row.
};

/// The marks so far. Cheap to copy, which is how the solvers try things.
class Board {
public:
    /// With the given cells.
    explicit Board(const Layout& layout) : Board(layout, startingMarks(layout.puzzle)) {}
    Board(const Layout& layout, const Marks& marks);

    const Layout& layout() const { return *layout_; }
    const CellSet& ships() const { return marked_.ships; }
    const CellSet& water() const { return marked_.water; }
    const Change& marked() const { return marked_; }
    CellSet unknown() const { return layout_->all - ships() - water(); }

    /// How many more ship cells, or water cells, the line's total allows. Never 0 or less if it is hidden.
    int spareShips(Line line) const { return spareShips_[line]; }
    int spareWater(Line line) const { return spareWater_[line]; }
    bool breaksATotal() const;
    /// The first line whose total is broken.
    std::optional<Line> brokenLine() const;

    /// The part of `change` that is about unknown cells.
    Change news(const Change& change) const { return change & Change{unknown(), unknown()}; }
    bool contradicts(const Change& change) const
    {
        return change.ships.intersects(water()) || change.water.intersects(ships());
    }

    /// Whether a ship there would avoid water and other ships, and keep to the total of its own line.
    bool admits(const Place& place) const
    {
        const int spare = spareShips(place.ship.line());
        return !contradicts(place.change()) &&
               (place.ship.length <= spare || (place.body - ships()).size() <= spare);
    }

    /// Leaves known cells as they are.
    void mark(const Change& change);
    Board with(const Change& change) const;

private:
    const Layout* layout_;
    Change marked_;
    PerLine<std::int8_t> spareShips_;
    PerLine<std::int8_t> spareWater_;
};

} // namespace gridfire::puzzle
