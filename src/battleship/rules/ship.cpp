#include "battleship/rules/ship.h"

#include "battleship/rules/rules.h"
#include "common/notation.h"
#include "common/text.h"

namespace gridfire::battleship {

std::vector<Cell> Ship::cells() const
{
    std::vector<Cell> covered(length);
    for (int deck = 0; deck < length; ++deck)
        covered[deck] = origin + step() * deck;
    return covered;
}

std::vector<Cell> Ship::surroundings(BoardSize board) const
{
    std::vector<Cell> ring;
    for (int y = origin.y - 1; y <= last().y + 1; ++y) {
        for (int x = origin.x - 1; x <= last().x + 1; ++x) {
            if (board.contains({x, y}) && !covers({x, y}))
                ring.push_back({x, y});
        }
    }
    return ring;
}

int gapBetween(const Ship& a, const Ship& b)
{
    const Cell before = b.origin - a.last();
    const Cell after = a.origin - b.last();
    return std::max({0, before.x, before.y, after.x, after.y});
}

Ship nudgedOnto(BoardSize board, Ship ship)
{
    const Cell extent = ship.last() - ship.origin;
    ship.origin.x = std::max(0, std::min(ship.origin.x, board.width - 1 - extent.x));
    ship.origin.y = std::max(0, std::min(ship.origin.y, board.height - 1 - extent.y));
    return ship;
}

Ship rotatedAround(const Ship& ship, Cell pivot)
{
    Ship rotated{pivot, turned(ship.orientation), ship.length};
    rotated.origin = pivot - rotated.step() * manhattanDistance(ship.origin, pivot);
    return rotated;
}

std::string toText(const Ship& ship)
{
    const char direction = ship.orientation == Orientation::Horizontal ? 'h' : 'v';
    return gridfire::toText(ship.origin) + direction + std::to_string(ship.length);
}

std::optional<Ship> parseShip(std::string_view text)
{
    const std::string name = lowercased(trimmed(text));
    const auto split = name.find_first_of("hv", 1); // From 1, since H is also a column.
    if (split == std::string::npos)
        return std::nullopt;
    const auto origin = parseCell(name.substr(0, split));
    const auto length = parseInteger<int>(trimmed(name.substr(split + 1)));
    if (!origin || !length || *length < 1 || *length > kMaxShipLength)
        return std::nullopt;
    return Ship{*origin, name[split] == 'h' ? Orientation::Horizontal : Orientation::Vertical, *length};
}

} // namespace gridfire::battleship
