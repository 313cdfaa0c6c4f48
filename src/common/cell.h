#pragma once

#include "common/lists.h"

#include <array>
#include <compare>
#include <cstdlib>

namespace gridfire {

/// A square of a board, or a step between two. (0, 0) is top left.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Cell operator*(Cell step, int times) { return {step.x * times, step.y * times}; }
};

inline constexpr std::array<Cell, 4> kOrthogonalSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

inline int manhattanDistance(Cell a, Cell b)
{
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// `count` cells in a straight line.
inline std::vector<Cell> cellsAlong(Cell first, Cell step, int count)
{
    std::vector<Cell> cells(count);
    for (int index = 0; index < count; ++index)
        cells[index] = first + step * index;
    return cells;
}

struct BoardSize {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }
    constexpr bool contains(Cell cell) const
    {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }
    /// Cells are numbered row by row.
    constexpr int indexOf(Cell cell) const { return cell.y * width + cell.x; }
    constexpr Cell cellAt(int index) const { return {index % width, index / width}; }

    /// Every cell, row by row.
    std::vector<Cell> cells() const
    {
        std::vector<Cell> all(area());
        for (int index = 0; index < area(); ++index)
            all[index] = cellAt(index);
        return all;
    }

    friend constexpr bool operator==(BoardSize, BoardSize) = default;
};

} // namespace gridfire
