#pragma once

#include "puzzle/rules/puzzle.h"

#include <bit>
#include <functional>

// The puzzle and its marks in the form that both solvers work on.

namespace gridfire::puzzle {

/// Cells of a grid of up to 16 by 16, a bit each. Iterates row by row.
class CellSet {
    using Words = std::array<std::uint64_t, 4>;

public:
    class Iterator {
    public:
        explicit Iterator(const Words& words) : words_(words), left_(words[0]) { skipEmptyWords(); }

        Cell operator*() const
        {
            const int bit = std::countr_zero(left_);
            return {bit & 15, word_ * 4 + (bit >> 4)};
        }
        void operator++()
        {
            left_ &= left_ - 1;
            skipEmptyWords();
        }
        bool operator==(std::nullptr_t) const { return left_ == 0; }

    private:
        void skipEmptyWords()
        {
            while (left_ == 0 && word_ < 3)
                left_ = words_[++word_];
        }

        Words words_;
        std::uint64_t left_;
        int word_ = 0;
    };

    CellSet() = default;
    explicit CellSet(Cell cell) { add(cell); }

    void add(Cell cell) { words_[cell.y >> 2] |= bitOf(cell); }
    /// Any cell may be asked for, also one beyond the edge.
    bool has(Cell cell) const
    {
        return ((cell.x | cell.y) & ~15) == 0 && (words_[cell.y >> 2] & bitOf(cell)) != 0;
    }

    bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
    bool meets(const CellSet& other) const { return !(*this & other).empty(); }
    bool holds(const CellSet& other) const { return (other - *this).empty(); }

    int count() const
    {
        int cells = 0;
        for (const std::uint64_t word : words_)
            cells += word == 0 ? 0 : std::popcount(word);
        return cells;
    }

    CellSet operator|(const CellSet& other) const { return merged(other, std::bit_or()); }
    CellSet operator&(const CellSet& other) const { return merged(other, std::bit_and()); }
    CellSet operator-(const CellSet& other) const { return merged(*this & other, std::bit_xor()); }
    CellSet& operator|=(const CellSet& other) { return *this = *this | other; }

    std::vector<Cell> cells() const;
    Iterator begin() const { return Iterator(words_); }
    std::nullptr_t end() const { return nullptr; }

private:
    static std::uint64_t bitOf(Cell cell) { return std::uint64_t{1} << ((cell.y & 3) * 16 + cell.x); }

    template <class Operation>
    CellSet merged(const CellSet& other, Operation operation) const
    {
        CellSet result;
        for (std::size_t word = 0; word < words_.size(); ++word)
            result.words_[word] = operation(words_[word], other.words_[word]);
        return result;
    }

    Words words_{};
};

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
        return change.ships.meets(water()) || change.water.meets(ships());
    }

    /// Whether a ship there would avoid water and other ships, and keep to the total of its own line.
    bool admits(const Place& place) const
    {
        const int spare = spareShips(place.ship.line());
        return !contradicts(place.change()) &&
               (place.ship.length <= spare || (place.body - ships()).count() <= spare);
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
