#pragma once

// The table of units. Their words are in ui/war/words/words_and_art.h.

#include "war/rules/level.h"
#include "war/rules/table.h"

#include <algorithm>

namespace gridfire::war {

/// In the order of the shop, which also gives each its key: 1 to 5.
enum class UnitType { Soldier, Tank, Artillery, Scout, Antitank, Count };

template <class T>
using PerUnitType = Table<UnitType, T>;

struct UnitStats {
    int cost = 0;
    int hp = 0;
    int attack = 0;
    int move = 0;
    int range = 0;
    int minRange = 1;
    int sight = 0;        ///< Within so many steps it sees all that no mountain hides, in forest and fog too.
    int bonusPercent = 0; ///< Added to the damage that it does to its prey.
    bool operator==(const UnitStats&) const = default;
};

/// What the computer makes of a type of unit. `Weights` explains the numbers.
struct UnitValue {
    using Shares = Table<Level, int, kLevelNames.names.size()>;

    int worth = required<int>();
    int advance = required<int>();
    int opening = required<int>();
    Shares shares = required<Shares>(); ///< How much of it each level buys, from the recruit up.
};

/// A type of unit under one rule set.
struct UnitNumbers {
    UnitStats stats = required<UnitStats>();
    UnitValue value = required<UnitValue>();
};

/// For a rule set that does not have the unit.
inline constexpr UnitNumbers kAbsent{{}, {0, 0, 0, {}}};

struct UnitRow {
    std::string_view name = required<std::string_view>(); ///< In records, and of its drawings.
    char letter = required<char>();
    bool isGun = required<bool>(); ///< It alone has a range above 1. It hits a block, and never strikes back.
    bool takesVillages = required<bool>();
    bool crushesGround = required<bool>();
    UnitType prey = required<UnitType>(); ///< The five make a ring: each hunts one, and is hunted by one.
    UnitNumbers standard = required<UnitNumbers>();
    UnitNumbers firstFrontline = required<UnitNumbers>();
    UnitNumbers frontline = required<UnitNumbers>();
};

inline constexpr PerUnitType<UnitRow> kUnitTable{
    UnitRow{
        .name = "soldier",
        .letter = 'S',
        .isGun = false,
        .takesVillages = true,
        .crushesGround = false,
        .prey = UnitType::Antitank,
        .standard = {{.cost = 10, .hp = 100, .attack = 15, .move = 2, .range = 1},
                     {.worth = 900, .advance = 70, .opening = 1, .shares = {6, 9, 2, 12, 8, 3}}},
        .firstFrontline = {{.cost = 20, .hp = 100, .attack = 40, .move = 3, .range = 1},
                           {.worth = 3000, .advance = 150, .opening = 3, .shares = {6, 5, 2, 21, 21, 21}}},
        .frontline = {{.cost = 20, .hp = 100, .attack = 35, .move = 3, .range = 1, .bonusPercent = 200},
                      {.worth = 3600, .advance = 150, .opening = 3, .shares = {5, 4, 3, 21, 21, 21}}},
    },
    UnitRow{
        .name = "tank",
        .letter = 'T',
        .isGun = false,
        .takesVillages = false,
        .crushesGround = true,
        .prey = UnitType::Scout,
        .standard = {{.cost = 30, .hp = 200, .attack = 40, .move = 3, .range = 1},
                     {.worth = 3700, .advance = 55, .opening = 3, .shares = {1, 2, 3, 38, 22, 7}}},
        .firstFrontline = {{.cost = 40, .hp = 180, .attack = 90, .move = 4, .range = 1},
                           {.worth = 5100, .advance = 90, .opening = 1, .shares = {1, 2, 3, 34, 34, 34}}},
        .frontline = {{.cost = 40, .hp = 220, .attack = 100, .move = 4, .range = 1, .bonusPercent = 50},
                      {.worth = 5300, .advance = 90, .opening = 0, .shares = {1, 2, 3, 42, 42, 42}}},
    },
    UnitRow{
        .name = "artillery",
        .letter = 'A',
        .isGun = true,
        .takesVillages = false,
        .crushesGround = false,
        .prey = UnitType::Soldier,
        .standard = {{.cost = 50, .hp = 150, .attack = 75, .move = 1, .range = 4},
                     {.worth = 8700, .advance = 175, .opening = 0, .shares = {1, 1, 1, 50, 70, 72}}},
        .firstFrontline = {{.cost = 45, .hp = 100, .attack = 100, .move = 3, .range = 5, .minRange = 2},
                           {.worth = 5500, .advance = 80, .opening = 0, .shares = {1, 1, 1, 45, 45, 45}}},
        .frontline =
            {{.cost = 45, .hp = 100, .attack = 75, .move = 3, .range = 5, .minRange = 2, .bonusPercent = 50},
             {.worth = 6000, .advance = 80, .opening = 0, .shares = {1, 1, 1, 35, 35, 35}}},
    },
    UnitRow{
        .name = "scout",
        .letter = 'C',
        .isGun = false,
        .takesVillages = false,
        .crushesGround = false,
        .prey = UnitType::Artillery,
        .standard = kAbsent,
        .firstFrontline = kAbsent,
        .frontline =
            {{.cost = 15, .hp = 60, .attack = 25, .move = 5, .range = 1, .sight = 3, .bonusPercent = 200},
             {.worth = 2000, .advance = 60, .opening = 1, .shares = {1, 1, 1, 8, 8, 8}}},
    },
    UnitRow{
        .name = "antitank",
        .letter = 'N',
        .isGun = false,
        .takesVillages = false,
        .crushesGround = false,
        .prey = UnitType::Tank,
        .standard = kAbsent,
        .firstFrontline = kAbsent,
        .frontline = {{.cost = 20, .hp = 160, .attack = 35, .move = 2, .range = 1, .bonusPercent = 400},
                      {.worth = 2400, .advance = 120, .opening = 0, .shares = {1, 1, 1, 8, 8, 8}}},
    },
};

inline constexpr Names<UnitType, kUnitTable.values().size()> kUnitNames{
    kUnitTable.column(&UnitRow::name).values()};
inline constexpr auto kUnitTypes = kUnitNames.values();

constexpr bool isGun(UnitType type)
{
    return kUnitTable[type].isGun;
}

constexpr bool takesVillages(UnitType type)
{
    return kUnitTable[type].takesVillages;
}

} // namespace gridfire::war
