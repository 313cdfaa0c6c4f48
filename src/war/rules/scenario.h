#pragma once

// What a scenario adds to a set-up. Its goals are rules like any other.

#include "common/seat.h"
#include "war/rules/unit.h"

namespace gridfire::war {

enum class GoalKind {
    DestroyBase,
    DestroyUnits, ///< Every enemy unit, or every one of `type`. `cells` may say where to look.
    Hold,  ///< `count` of `cells`, as each of `rounds` rounds in a row ends. A village counts for its owner.
    Reach, ///< Have `count` units, of `type` if it is given, on `cells` at once.
    Survive, ///< Until `rounds` rounds have ended.
};

struct Goal {
    GoalKind kind = GoalKind::DestroyBase;
    CellSet cells;
    std::optional<UnitType> type;
    int count = 1;
    int rounds = 1;
    std::optional<int> lastRound; ///< It is missed unless it has been met when that round ends.

    bool concerns(UnitType unit) const { return !type || type == unit; }
    bool operator==(const Goal&) const = default;
};

/// A goal as it stands. Both sides know of both sides' tasks.
struct Task {
    Goal goal;
    int left = 1; ///< Bases, units or rounds. Once it is 0 the goal is met, for good.

    bool met() const { return left == 0; }
    /// As that round begins, how many rounds the side can let pass and still meet the goal. Nothing if it has
    /// no last round.
    std::optional<int> spareRoundsIn(int round) const
    {
        const int needed = goal.kind == GoalKind::Hold ? left : 1;
        return goal.lastRound ? std::optional(*goal.lastRound + 1 - round - needed) : std::nullopt;
    }
    bool tooLateIn(int round) const { return spareRoundsIn(round).value_or(0) < 0; }
    bool operator==(const Task&) const = default;
};

enum class Need { All, Any };

/// A unit that is in the field from the start.
struct StartingUnit {
    UnitType type = UnitType::Soldier;
    Cell cell;
    std::optional<int> hp;
    bool dugIn = false;
    bool operator==(const StartingUnit&) const = default;
};

/// One side's part. Whatever its goals, a side loses with its base, unless that is only one of the things
/// that the enemy needs, and with its last unit if it can build no more.
struct ScenarioSide {
    std::vector<StartingUnit> units;
    int resources = 0;
    int income = 0;
    PerUnitType<bool> builds = PerUnitType<bool>::filledWith(true);
    std::vector<Goal> goals;
    Need need = Need::All;
    bool operator==(const ScenarioSide&) const = default;
};

struct Scenario {
    PerSeat<ScenarioSide> sides;
    std::vector<Weather> weather;  ///< Round by round, and then over again. Empty to leave it to the extras.
    bool charted = false;          ///< Both sides know the ground from the start.
    Seat tieWinner = Seat::Second; ///< Wins if both sides miss their goals as the same round ends.
    bool operator==(const Scenario&) const = default;
};

/// What one side knows of a scenario.
struct KnownScenario {
    PerSeat<std::vector<Task>> tasks;
    PerSeat<Need> need;
    PerUnitType<bool> builds;
    int stake = 0; ///< The cost of its first units, and its first resources.
    int income = 0;
    bool weather = false; ///< Whether the scenario sets it.
    bool operator==(const KnownScenario&) const = default;
};

} // namespace gridfire::war
