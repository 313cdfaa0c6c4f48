#include "battleship/rules/fleet.h"

namespace gridfire::battleship {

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

Ship shipBetween(Cell bow, Cell stern)
{
    return {std::min(bow, stern), bow.y == stern.y ? Orientation::Horizontal : Orientation::Vertical,
            manhattanDistance(bow, stern) + 1};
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

std::optional<PlacementFault> checkPlacement(const Rules& rules, const Draft& draft, int slot,
                                             const Ship& ship)
{
    if (ship.length != rules.fleet[slot])
        return PlacementFault::WrongShips;
    if (!ship.liesOn(rules.board))
        return PlacementFault::OffBoard;
    int gap = kMaxBoardSide;
    for (int other = 0; other < std::ssize(draft); ++other) {
        if (other != slot && draft[other])
            gap = std::min(gap, gapBetween(ship, *draft[other]));
    }
    if (gap == 0)
        return PlacementFault::Overlapping;
    if (gap == 1 && rules.contact == Contact::Apart)
        return PlacementFault::Touching;
    return std::nullopt;
}

std::optional<PlacementFault> checkDraft(const Rules& rules, const Draft& draft)
{
    if (draft.size() != rules.fleet.size())
        return PlacementFault::WrongShips;
    for (int slot = 0; slot < rules.shipCount(); ++slot) {
        if (const auto fault = draft[slot] ? checkPlacement(rules, draft, slot, *draft[slot]) : std::nullopt)
            return fault;
    }
    return std::nullopt;
}

std::optional<PlacementFault> checkFleet(const Rules& rules, const Fleet& fleet)
{
    return checkDraft(rules, toDraft(fleet));
}

std::optional<int> slotAt(const Draft& draft, Cell cell)
{
    for (int slot = 0; slot < std::ssize(draft); ++slot) {
        if (draft[slot] && draft[slot]->covers(cell))
            return slot;
    }
    return std::nullopt;
}

std::optional<int> freeSlotFor(int length, const Rules& rules, const Draft& draft)
{
    for (int slot = 0; slot < rules.shipCount(); ++slot) {
        if (!draft[slot] && rules.fleet[slot] == length)
            return slot;
    }
    return std::nullopt;
}

bool isEmpty(const Draft& draft)
{
    return std::ranges::none_of(draft, [](const auto& ship) { return ship.has_value(); });
}

Draft toDraft(const Fleet& fleet)
{
    return {fleet.begin(), fleet.end()};
}

std::optional<Fleet> toFleet(const Draft& draft)
{
    if (std::ranges::count(draft, std::optional<Ship>()) > 0)
        return std::nullopt;
    return mapped(draft, [](const std::optional<Ship>& ship) { return *ship; });
}

std::string toText(const Fleet& fleet)
{
    return toText(toDraft(fleet));
}

std::string toText(const Draft& draft)
{
    std::string text;
    for (const std::optional<Ship>& ship : draft)
        text.append(text.empty() ? "" : " ").append(ship ? toText(*ship) : "-");
    return text;
}

std::optional<Fleet> parseFleet(std::string_view text)
{
    return toFleet(mapped(splitWords(text), parseShip));
}

} // namespace gridfire::battleship
