#pragma once

#include "battleship/rules/rules.h"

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

    std::vector<Cell> cells() const { return cellsAlong(origin, step(), length); }
    /// The cells of the board that touch the ship, at a corner too.
    std::vector<Cell> surroundings(BoardSize board) const;

    friend bool operator==(const Ship&, const Ship&) = default;
};

/// The ship with these two ends, which share a row or a column.
Ship shipBetween(Cell bow, Cell stern);

/// 0 where the ships overlap, 1 where they touch, at a corner too.
int gapBetween(const Ship& a, const Ship& b);

/// The ship moved as little as it takes to lie on the board, where it can.
Ship nudgedOnto(BoardSize board, Ship ship);

/// The ship turned a quarter around one of its cells.
Ship rotatedAround(const Ship& ship, Cell pivot);

/// "B5v3": the top-left cell, h or v, the length.
std::string toText(const Ship& ship);
std::optional<Ship> parseShip(std::string_view text);

/// Ships by slot: fleet[i] is rules.fleet[i] long.
using Fleet = std::vector<Ship>;

/// A fleet being laid out, by slot. An empty slot is a ship still in the dock.
using Draft = std::vector<std::optional<Ship>>;

enum class PlacementFault { OffBoard, Overlapping, Touching, WrongShips };

/// Why `ship` cannot take `slot`, given the ships in the other slots.
std::optional<PlacementFault> checkPlacement(const Rules& rules, const Draft& draft, int slot,
                                             const Ship& ship);

/// Why the ships placed so far are not legal.
std::optional<PlacementFault> checkDraft(const Rules& rules, const Draft& draft);
std::optional<PlacementFault> checkFleet(const Rules& rules, const Fleet& fleet);

std::optional<int> slotAt(const Draft& draft, Cell cell);

/// The first empty slot that takes a ship of this length.
std::optional<int> freeSlotFor(int length, const Rules& rules, const Draft& draft);

/// Whether every ship is still in the dock.
bool isEmpty(const Draft& draft);

Draft toDraft(const Fleet& fleet);
/// Nothing while a ship is in the dock.
std::optional<Fleet> toFleet(const Draft& draft);

/// "B5v3 A1h4 ...", in slot order.
std::string toText(const Fleet& fleet);
/// The same, with "-" for a ship in the dock.
std::string toText(const Draft& draft);
std::optional<Fleet> parseFleet(std::string_view text);

} // namespace gridfire::battleship
