#pragma once

#include "war/rules/map.h"
#include "war/rules/move.h"
#include "war/rules/scenario.h"

namespace gridfire::war {

enum class Ending {
    BaseDestroyed,
    Surrender,
    // In a scenario:
    GoalMet,    ///< The winner's.
    GoalMissed, ///< The loser's.
    Routed,     ///< The loser has no unit, and no way to get one.
};

struct Outcome {
    Seat winner = Seat::First;
    Ending ending = Ending::BaseDestroyed;
    bool operator==(const Outcome&) const = default;
};

/// The ground as one side knows it. A forest crushed out of sight is still on the chart.
struct KnownGround {
    CellSet explored;
    Map known; ///< Unexplored cells are plains here, as they are for planning a path.

    /// Nothing for an unexplored cell.
    std::optional<Terrain> at(Cell cell) const
    {
        return explored.contains(cell) ? std::optional(known.at(cell)) : std::nullopt;
    }
    CellSet unexplored() const { return known.layout.cells() - explored; }
    /// What would still be unexplored if a unit went to that cell.
    CellSet unexploredFrom(Cell stand) const { return unexplored() - CellSet::of(stand).surrounded(); }
    CellSet sightBlockers() const { return known.opaque() | unexplored(); }
    bool operator==(const KnownGround&) const = default;
};

/// A side's own count of its units, and of the enemies it saw fall.
struct Tally {
    PerUnitType<int> built;
    PerUnitType<int> lost;
    PerUnitType<int> destroyed;
    PerSeat<int> groundIncome; ///< All that villages and the centre have been seen to pay each seat.

    int unitsLost() const { return lost.sum(); }
    bool operator==(const Tally&) const = default;
};

/// Everything that one seat knows, and nothing else. A plain value with no path to the game.
struct Observation {
    Seat seat = Seat::First;
    Seat starter = Seat::First; ///< Takes the first turn of every round.
    Rules rules = kStandardRules;
    Extras extras;
    std::optional<KnownScenario> scenario;

    int round = 1;
    std::optional<Seat> toMove; ///< Nobody while a chance move is due, or once the game is over.
    Phase phase = Phase::Build; ///< Of this seat's turn; the enemy's phase is not shown.
    Weather weather = Weather::Clear;
    Weather forecast = Weather::Clear;
    std::optional<Outcome> outcome;

    PerSeat<int> baseHp;
    PerSeat<CellSet> villages; ///< By owner. Their flags are seen through the fog.
    int resources = 0;
    int income = 0; ///< What the next round will bring as things stand, villages and the centre included.
    Upgrades upgrades;
    Tally tally;

    KnownGround chart;
    CellSet watched;               ///< Where an enemy would be visible right now.
    std::vector<Unit> units;       ///< Oldest first.
    std::vector<Sighting> enemies; ///< The visible ones, in reading order.
    std::vector<Ghost> ghosts;     ///< To be drawn: one to a cell, and never under a unit.
    std::vector<Ghost> strays;     ///< Also remembered, but known to have left that cell.

    const Layout& layout() const { return chart.known.layout; }
    Cell ownBase() const { return layout().bases[seat]; }
    Cell enemyBase() const { return layout().bases[opponentOf(seat)]; }
    /// The base's cell, unless it has fallen or there never was one.
    CellSet standingBase(Seat owner) const
    {
        return baseHp[owner] > 0 ? CellSet::of(layout().bases[owner]) : CellSet();
    }
    CellSet standingEnemyBase() const { return standingBase(opponentOf(seat)); }
    bool isEnemyBase(Cell cell) const { return cell == enemyBase() && baseHp[opponentOf(seat)] > 0; }
    bool mayBuild(UnitType type) const
    {
        return rules.has(type) && (!scenario || (scenario->builds[type] && baseHp[seat] > 0));
    }
    /// The cells that the side's open goals name.
    CellSet goalCells(Seat owner) const
    {
        const auto named = [](const Task& task) { return task.met() ? CellSet() : task.goal.cells; };
        return scenario ? unionOf(scenario->tasks[owner], named) : CellSet();
    }
    bool hasWeather() const { return extras.weather || (scenario && scenario->weather); }
    /// Of this side's units, upgrades included.
    UnitStats statsOf(UnitType type) const { return rules.statsOf(type, upgrades); }
    Sighting sightingOf(const Unit& unit) const { return war::sightingOf(unit, rules, upgrades); }
    const Unit* unitAt(Cell cell) const { return findAt(units, cell); }
    const Sighting* enemyAt(Cell cell) const { return findAt(enemies, cell); }
    bool holdsEnemy(Cell cell) const { return isEnemyBase(cell) || enemyAt(cell) != nullptr; }
    CellSet occupied() const { return cellsOf(units) | cellsOf(enemies); }
    /// The weather in which the enemy takes its next turn.
    Weather enemyWeather() const { return seat == starter || toMove != seat ? weather : forecast; }

    bool operator==(const Observation&) const = default;
};

} // namespace gridfire::war
