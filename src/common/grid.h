#pragma once

#include "common/cell.h"

#include <cassert>

namespace gridfire {

/// One value for each cell of a board. Iterates row by row.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(BoardSize size, const T& initial = T{}) : size_(size), values_(size.area(), initial) {}

    BoardSize size() const { return size_; }
    bool empty() const { return values_.empty(); }
    bool contains(Cell cell) const { return size_.contains(cell); }

    decltype(auto) operator[](Cell cell)
    {
        assert(contains(cell));
        return values_[size_.indexOf(cell)];
    }
    decltype(auto) operator[](Cell cell) const
    {
        assert(contains(cell));
        return values_[size_.indexOf(cell)];
    }

    auto begin() { return values_.begin(); }
    auto end() { return values_.end(); }
    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    BoardSize size_;
    std::vector<T> values_;
};

} // namespace gridfire
