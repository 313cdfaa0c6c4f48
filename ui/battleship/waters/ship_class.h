#pragma once

#include "battleship/rules/rules.h"

#include <QString>

namespace gridfire::ui::battleship_view {

enum class ShipClass {
    PatrolBoat,
    Destroyer,
    Cruiser,
    Battleship,
    Carrier,
    Dreadnought,
    Supercarrier,
    SupplyShip,
    Submarine,
};

/// A ship's class goes by its length, except that the classic fleet's second 3 is a submarine.
ShipClass shipClassOf(const battleship::Rules& rules, int slot);

QString shipName(ShipClass shipClass);
QString shipName(const battleship::Rules& rules, int slot);
QString shipArt(ShipClass shipClass);

struct ShipsOfClass {
    ShipClass shipClass;
    int length = 0;
    std::vector<int> members; ///< Their slots.
};

/// The fleet by class, longest first.
std::vector<ShipsOfClass> shipsByClass(const battleship::Rules& rules);

} // namespace gridfire::ui::battleship_view
