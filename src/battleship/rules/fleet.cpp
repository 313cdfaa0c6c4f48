#include "battleship/rules/fleet.h"

#include "common/text.h"

#include <algorithm>

namespace gridfire::battleship {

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
    Fleet fleet;
    for (const auto& ship : draft) {
        if (!ship)
            return std::nullopt;
        fleet.push_back(*ship);
    }
    return fleet;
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
    Draft ships;
    for (const std::string_view word : splitWords(text))
        ships.push_back(parseShip(word));
    return toFleet(ships);
}

} // namespace gridfire::battleship
