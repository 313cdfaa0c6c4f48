#pragma once

#include "war/rules/observation.h"

namespace gridfire::war {

/// With the list of moves, this is a whole game.
struct Setup {
    Map map;
    Extras extras;
    Seat starter = Seat::First;
    Rules rules = kStandardRules;
    std::optional<Scenario> scenario;
    bool operator==(const Setup&) const = default;
};

/// An enemy that a side has seen, and has not seen destroyed.
struct Contact {
    enum class Status { Visible, Ghost, Stray };

    UnitId id{}; ///< Means nothing once it is out of sight.
    Ghost last;
    Status status = Status::Visible;

    bool follows(UnitId enemy) const { return status == Status::Visible && id == enemy; }
    bool operator==(const Contact&) const = default;
};

/// The cells that a side is looking at.
struct Outlook {
    CellSet ground;  ///< Where it would see a change of terrain.
    CellSet watched; ///< Where it would see an enemy: the same, less distant forests.
    bool operator==(const Outlook&) const = default;
};

struct Knowledge {
    KnownGround chart;
    Outlook now;
    Outlook thisTurn; ///< All that it has looked at since its latest turn began.
    std::vector<Contact> contacts;
    bool operator==(const Knowledge&) const = default;
};

struct Side {
    int baseHp = kStandardRules.baseHp;
    int resources = kStandardRules.startingResources;
    CellSet villages;
    Upgrades upgrades;
    std::vector<Unit> units;
    int unitsRaised = 0;
    Tally tally;
    Knowledge knowledge;
    std::vector<Task> tasks;

    bool operator==(const Side&) const = default;
};

/// The whole truth of a position: the set-up as play has changed it. Only the referee holds one.
struct State : Setup {
    int round = 1;
    std::optional<Seat> toMove; ///< Nobody while a chance move is due, or once the game is over.
    Phase phase = Phase::Build;
    Weather weather = Weather::Clear;
    Weather forecast = Weather::Clear;
    std::optional<Outcome> outcome;
    PerSeat<Side> sides;

    /// Adds a unit at full health, free of charge.
    Unit& raise(Seat seat, UnitType type, Cell cell);
    Sighting sightingOf(Seat owner, const Unit& unit) const
    {
        return war::sightingOf(unit, rules, sides[owner].upgrades);
    }
    /// What the seat is paid each round, whatever ground it holds.
    int incomeOf(Seat seat) const { return scenario ? scenario->sides[seat].income : rules.income; }
    /// The cost of the side's units, each scaled by the health it has left.
    int armyValue(Seat seat) const;
    PerSeat<int> armyValues() const { return {armyValue(Seat::First), armyValue(Seat::Second)}; }
    /// What the centre pays the seat if the round ends in this position.
    int centreIncomeOf(Seat seat) const;
    /// What its villages pay the seat when its turn begins.
    int villageIncomeOf(Seat seat) const { return sides[seat].villages.size() * rules.villageIncome; }
    bool operator==(const State&) const = default;
};

State initialState(const Setup& setup);

Observation observe(const State& state, Seat seat);

/// The seat's observation with the fog lifted, for replays and finished games.
Observation observeAll(const State& state, Seat seat);

} // namespace gridfire::war
