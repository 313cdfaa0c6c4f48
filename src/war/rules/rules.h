#pragma once

// The numbers of State of War, and the few sums that follow from them.

#include "war/rules/unit_types.h"

namespace gridfire::war {

/// Raised whenever a rule set of the same name would give a different game. Earlier ones stay playable.
inline constexpr int kRulesRevision = 2;

inline constexpr int kRoadSteps = 2;

enum class UpgradeKind { Weapons, Armour };
enum class Weather { Clear, Rain, Fog };
enum class RoundEvent { None, Reinforcements, SupplyDrop, FieldRepairs };

inline constexpr std::array kUpgradeKinds{UpgradeKind::Weapons, UpgradeKind::Armour};

// The numbers of the extras, which are the same under every rule set.
inline constexpr int kCentreIncome = 10; ///< For each centre cell held when a round ends.
inline constexpr int kMaxUpgradeLevel = 2;
inline constexpr int kWeaponsPercent = 20;
inline constexpr int kArmourPercent = 25;
inline constexpr int kRainPercent = 15;
inline constexpr int kFogPercent = 15;
inline constexpr int kRoundsPerEvent = 8;
inline constexpr int kSupplyDrop = 30;
inline constexpr int kFieldRepairs = 25;

/// The optional rules.
struct Extras {
    bool upgrades = true;
    bool weather = true;
    bool events = true;
    bool centre = true; ///< Units on the centre cells earn income, so that sitting at home loses.

    static constexpr Extras none() { return {false, false, false, false}; }
    /// Whether each round starts with a chance move.
    constexpr bool needChance() const { return weather || events; }
    bool operator==(const Extras&) const = default;
};

/// The levels that a side has bought.
using Upgrades = PerUnitType<Table<UpgradeKind, int, kUpgradeKinds.size()>>;

/// How many steps a unit may take in a whole turn.
struct Pace {
    int inTheOpen = 0;
    int throughForest = 0; ///< If any of the steps enters a forest.
    int onRoads = 0;       ///< If every one of them is onto a road or a bridge.
};

/// An attack as it leaves the attacker, whose upgrades and wounds are in its strength.
struct Blow {
    UnitType from = UnitType::Soldier;
    int strength = 0;
};

enum class RuleSet { Standard, Frontline };

inline constexpr Names<RuleSet, 2> kRuleSetNames{{"standard", "frontline"}};

/// A rule set in full. The core goes by the numbers and switches, and never by the name or revision.
struct Rules {
    RuleSet name = RuleSet::Standard;
    int revision = 1;
    PerUnitType<UnitStats> units;
    int baseHp = 0;
    int startingResources = 0;
    int income = 0;
    int secondTurnBonus = 0; ///< More starting resources for the side that does not start.
    int armyLimit = 0;       ///< 0 for none.

    bool phases = true; ///< Otherwise each unit moves and attacks in its own time, and building never ends.
    bool passFriends = false;
    bool gunsMoveOrFire = false;
    int returnFirePercent = 0;  ///< Of its attack, by a unit that survives one from the next cell.
    int forestCoverPercent = 0; ///< Of the damage, spared a unit in a forest.
    int woundPercent = 0;       ///< Of its attack, lost as a unit goes from full HP to none.
    int villageIncome = 0;
    int villageHealing = 0;

    constexpr bool has(UnitType type) const { return units[type].cost > 0; }

    /// The type to which such a unit does more damage, and the type that does more to it.
    constexpr std::optional<UnitType> preyOf(UnitType type) const
    {
        const UnitType prey = kUnitTable[type].prey;
        return units[type].bonusPercent > 0 && has(prey) ? std::optional(prey) : std::nullopt;
    }
    constexpr std::optional<UnitType> hunterOf(UnitType type) const
    {
        const auto* hunter =
            std::ranges::find_if(kUnitTypes, [&](UnitType each) { return preyOf(each) == type; });
        return hunter == kUnitTypes.end() ? std::nullopt : std::optional(*hunter);
    }

    constexpr UnitStats statsOf(UnitType type, const Upgrades& upgrades) const
    {
        UnitStats stats = units[type];
        stats.attack = stats.attack * (100 + kWeaponsPercent * upgrades[type][UpgradeKind::Weapons]) / 100;
        stats.hp = stats.hp * (100 + kArmourPercent * upgrades[type][UpgradeKind::Armour]) / 100;
        return stats;
    }

    /// The price of going up to `level` (1 or 2) from the level below.
    constexpr int upgradeCost(UnitType type, int level) const { return units[type].cost * (level + 1); }

    constexpr Pace paceOf(UnitType type, Weather weather) const
    {
        const int move = units[type].move - (weather == Weather::Rain ? 1 : 0);
        return {.inTheOpen = std::max(1, move),
                .throughForest = std::max(1, move - 1),
                .onRoads = std::max(1, move) + kRoadSteps};
    }

    constexpr int damageOf(Blow blow, UnitType target, bool inForest) const
    {
        const int bonus = kUnitTable[blow.from].prey == target ? units[blow.from].bonusPercent : 0;
        const int damage = blow.strength * (100 + bonus) / 100;
        return inForest ? damage * (100 - forestCoverPercent) / 100 : damage;
    }

    constexpr bool movesOrFires(UnitType type) const { return gunsMoveOrFire && isGun(type); }
    constexpr bool hasRoomBeside(std::size_t army) const
    {
        return armyLimit == 0 || army < static_cast<std::size_t>(armyLimit);
    }

    bool operator==(const Rules&) const = default;
};

inline constexpr Rules kStandardRules{
    .units = kUnitTable.column(&UnitRow::standard).column(&UnitNumbers::stats),
    .baseHp = 1000,
    .startingResources = 100,
    .income = 20,
};

/// Frontline as records and scenarios of revision 1 play it.
inline constexpr Rules kFirstFrontlineRules{
    .name = RuleSet::Frontline,
    .units = kUnitTable.column(&UnitRow::firstFrontline).column(&UnitNumbers::stats),
    .baseHp = 500,
    .startingResources = 120,
    .income = 10,
    .secondTurnBonus = 30,
    .armyLimit = 10,
    .phases = false,
    .passFriends = true,
    .gunsMoveOrFire = true,
    .returnFirePercent = 50,
    .forestCoverPercent = 25,
    .villageIncome = 10,
    .villageHealing = 20,
};

inline constexpr Rules kFrontlineRules = [] {
    Rules rules = kFirstFrontlineRules;
    rules.revision = 2;
    rules.units = kUnitTable.column(&UnitRow::frontline).column(&UnitNumbers::stats);
    rules.secondTurnBonus = 20;
    rules.armyLimit = 14;
    rules.woundPercent = 75;
    return rules;
}();

constexpr const Rules& rulesOf(RuleSet name, int revision = kRulesRevision)
{
    if (name == RuleSet::Standard)
        return kStandardRules;
    return revision == kFirstFrontlineRules.revision ? kFirstFrontlineRules : kFrontlineRules;
}

} // namespace gridfire::war
