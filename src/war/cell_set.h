#pragma once

#include "common/cell.h"

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

namespace gridfire::war {

inline constexpr int kMapSide = 10;
inline constexpr BoardSize kMapSize{kMapSide, kMapSide};

constexpr bool onMap(Cell cell)
{
    return kMapSize.contains(cell);
}

/// The cell that a half turn of the map puts in this one's place.
constexpr Cell mirrored(Cell cell)
{
    return {kMapSide - 1 - cell.x, kMapSide - 1 - cell.y};
}

/// A value for each cell of the map, held in place so that searches allocate nothing.
template <class T>
class PerCell {
public:
    constexpr PerCell() = default;
    constexpr explicit PerCell(const T& value) { values_.fill(value); }

    constexpr T& operator[](Cell cell) { return values_[kMapSize.indexOf(cell)]; }
    constexpr const T& operator[](Cell cell) const { return values_[kMapSize.indexOf(cell)]; }

private:
    std::array<T, kMapSize.area()> values_{};
};

/// A set of cells, one bit each. Iterates row by row. Cells passed in must be on the map.
class CellSet {
public:
    class Iterator;

    constexpr CellSet() = default;
    constexpr CellSet(std::initializer_list<Cell> cells)
    {
        for (const Cell cell : cells)
            insert(cell);
    }

    static constexpr CellSet of(Cell cell)
    {
        return cell.y < kHalfRows ? fromHalves(bitOf(cell.x, cell.y), 0)
                                  : fromHalves(0, bitOf(cell.x, cell.y - kHalfRows));
    }
    /// The 2×2 cells with that top-left corner.
    static constexpr CellSet square(Cell corner)
    {
        const CellSet left = of(corner) | of(corner + Cell{0, 1});
        return left | fromHalves(left.top_ << 1, left.bottom_ << 1);
    }
    static constexpr CellSet all() { return fromHalves(kHalf, kHalf); }

    constexpr bool empty() const { return (top_ | bottom_) == 0; }
    constexpr int size() const { return std::popcount(top_) + std::popcount(bottom_); }
    constexpr bool contains(Cell cell) const { return intersects(of(cell)); }
    constexpr bool intersects(CellSet other) const { return !(*this & other).empty(); }
    constexpr void insert(Cell cell) { *this |= of(cell); }
    constexpr void erase(Cell cell) { *this = *this - of(cell); }

    /// The first cell in reading order. The set must not be empty.
    constexpr Cell front() const
    {
        const int index = top_ != 0 ? std::countr_zero(top_) : kHalfBits + std::countr_zero(bottom_);
        return {index % kMapSide, index / kMapSide};
    }

    /// These cells and those one orthogonal step from them.
    constexpr CellSet grown() const { return widened() | heightened(); }
    /// These cells and the eight around each.
    constexpr CellSet surrounded() const { return widened().heightened(); }

    constexpr CellSet operator|(CellSet b) const { return fromHalves(top_ | b.top_, bottom_ | b.bottom_); }
    constexpr CellSet operator&(CellSet b) const { return fromHalves(top_ & b.top_, bottom_ & b.bottom_); }
    constexpr CellSet operator-(CellSet b) const { return fromHalves(top_ & ~b.top_, bottom_ & ~b.bottom_); }
    constexpr CellSet operator~() const { return all() - *this; }
    constexpr CellSet& operator|=(CellSet b) { return *this = *this | b; }
    constexpr bool operator==(const CellSet&) const = default;

    constexpr Iterator begin() const;
    static constexpr Iterator end();

private:
    // Five rows to a word, so that no row straddles two.
    static constexpr int kHalfRows = kMapSide / 2;
    static constexpr int kHalfBits = kHalfRows * kMapSide;
    static constexpr int kLastRowShift = kHalfBits - kMapSide;
    static constexpr std::uint64_t kHalf = (std::uint64_t{1} << kHalfBits) - 1;
    static constexpr std::uint64_t kLeftColumn = kHalf / ((std::uint64_t{1} << kMapSide) - 1);
    static constexpr std::uint64_t kRightColumn = kLeftColumn << (kMapSide - 1);

    static constexpr std::uint64_t bitOf(int x, int row) { return std::uint64_t{1} << (row * kMapSide + x); }

    static constexpr CellSet fromHalves(std::uint64_t top, std::uint64_t bottom)
    {
        CellSet cells;
        cells.top_ = top;
        cells.bottom_ = bottom;
        return cells;
    }

    constexpr CellSet widened() const
    {
        const auto widen = [](std::uint64_t half) {
            return half | (half & ~kLeftColumn) >> 1 | (half & ~kRightColumn) << 1;
        };
        return fromHalves(widen(top_), widen(bottom_));
    }

    constexpr CellSet heightened() const
    {
        const auto heighten = [](std::uint64_t half) { return half | half >> kMapSide | half << kMapSide; };
        return fromHalves((heighten(top_) | bottom_ << kLastRowShift) & kHalf,
                          (heighten(bottom_) | top_ >> kLastRowShift) & kHalf);
    }

    std::uint64_t top_ = 0;
    std::uint64_t bottom_ = 0;
};

class CellSet::Iterator {
public:
    constexpr explicit Iterator(CellSet rest) : rest_(rest) {}

    constexpr Cell operator*() const { return rest_.front(); }
    constexpr Iterator& operator++()
    {
        std::uint64_t& half = rest_.top_ != 0 ? rest_.top_ : rest_.bottom_;
        half &= half - 1;
        return *this;
    }
    constexpr bool operator==(const Iterator&) const = default;

private:
    CellSet rest_;
};

constexpr CellSet::Iterator CellSet::begin() const
{
    return Iterator(*this);
}

constexpr CellSet::Iterator CellSet::end()
{
    return Iterator(CellSet());
}

} // namespace gridfire::war
