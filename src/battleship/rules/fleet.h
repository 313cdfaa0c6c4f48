#pragma once

#include "battleship/rules/rules.h"
#include "battleship/rules/ship.h"

#include <optional>
#include <string>
#include <vector>

namespace gridfire::battleship {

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

/// The slot of the ship on a cell.
std::optional<int> slotAt(const Draft& draft, Cell cell);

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
