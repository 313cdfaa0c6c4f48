#pragma once

#include "common/cell_set.h"
#include "war/rules/rules.h"

namespace gridfire::war {

/// Names a unit for life. Each side counts its own, and is never told the other's.
enum class UnitId : int {};

/// A unit as its owner knows it. Its attack and full HP are statsOf(type, the side's upgrades).
struct Unit {
    UnitId id{};
    UnitType type = UnitType::Soldier;
    Cell cell;
    int hp = 0;
    Cell cameFrom; ///< Where it stood before its latest march.

    // These four are cleared when the owner's next turn begins.
    int stepsTaken = 0;
    bool enteredForest = false;
    bool leftRoad = false;
    bool hasAttacked = false; ///< Which also keeps it visible to the enemy.

    bool dugIn = false; ///< It never moves. Only a scenario has such units.

    bool operator==(const Unit&) const = default;
};

/// What can be told about a unit by looking at it.
struct Sighting {
    UnitType type = UnitType::Soldier;
    Cell cell;
    int hp = 0;
    int maxHp = 0;
    int attack = 0; ///< At full HP. blowOf() has what is left of it.
    bool dugIn = false;

    bool operator==(const Sighting&) const = default;
};

/// An enemy that is out of sight, as it was last seen.
struct Ghost {
    Sighting seen;
    int round = 0;

    bool operator==(const Ghost&) const = default;
};

constexpr Sighting sightingOf(const Unit& unit, const Rules& rules, const Upgrades& upgrades)
{
    const UnitStats stats = rules.statsOf(unit.type, upgrades);
    return {unit.type, unit.cell, unit.hp, stats.hp, stats.attack, unit.dugIn};
}

constexpr Blow blowOf(const Sighting& unit, const Rules& rules)
{
    const int lost = unit.attack * rules.woundPercent * (unit.maxHp - unit.hp) / (100 * unit.maxHp);
    return {unit.type, unit.attack - lost};
}

/// How a unit, with the HP that an attack from the next cell has left it, strikes back. A gun never does.
constexpr Blow returnFireOf(const Sighting& unit, const Rules& rules)
{
    const bool answers = unit.hp > 0 && !isGun(unit.type);
    return {unit.type, answers ? blowOf(unit, rules).strength * rules.returnFirePercent / 100 : 0};
}

int costOf(const auto& pieces, const Rules& rules)
{
    return sumOf(pieces, [&rules](const auto& piece) { return rules.units[piece.type].cost; });
}

/// The unit or sighting on a cell, or null.
auto* findAt(auto& pieces, Cell cell)
{
    return firstWhere(pieces, [cell](const auto& piece) { return piece.cell == cell; });
}

template <class Piece>
CellSet cellsOf(const std::vector<Piece>& pieces, const auto& counts)
{
    CellSet cells;
    for (const Piece& piece : pieces) {
        if (counts(piece))
            cells.insert(piece.cell);
    }
    return cells;
}

template <class Piece>
CellSet cellsOf(const std::vector<Piece>& pieces)
{
    return cellsOf(pieces, [](const Piece&) { return true; });
}

} // namespace gridfire::war
