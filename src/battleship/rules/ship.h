#pragma once

#include "common/cell.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridfire::battleship {

enum class Orientation { Horizontal, Vertical };

constexpr Orientation turned(Orientation orientation)
{
    return orientation == Orientation::Horizontal ? Orientation::Vertical : Orientation::Horizontal;
}

struct Ship {
    Cell origin; ///< Its top-left cell.
    Orientation orientation = Orientation::Horizontal;
    int length = 1;

    constexpr Cell step() const { return orientation == Orientation::Horizontal ? Cell{1, 0} : Cell{0, 1}; }
    constexpr Cell last() const { return origin + step() * (length - 1); }
    constexpr bool covers(Cell cell) const
    {
        return cell.x >= origin.x && cell.y >= origin.y && cell.x <= last().x && cell.y <= last().y;
    }
    constexpr bool liesOn(BoardSize board) const { return board.contains(origin) && board.contains(last()); }

    std::vector<Cell> cells() const;
    /// The cells of the board that touch the ship, at a corner too.
    std::vector<Cell> surroundings(BoardSize board) const;

    friend bool operator==(const Ship&, const Ship&) = default;
};

/// 0 where the ships overlap, 1 where they touch, at a corner too.
int gapBetween(const Ship& a, const Ship& b);

/// The ship moved as little as it takes to lie on the board, where it can.
Ship nudgedOnto(BoardSize board, Ship ship);

/// The ship turned a quarter around one of its cells.
Ship rotatedAround(const Ship& ship, Cell pivot);

/// "B5v3": the top-left cell, h or v, the length.
std::string toText(const Ship& ship);
std::optional<Ship> parseShip(std::string_view text);

} // namespace gridfire::battleship
