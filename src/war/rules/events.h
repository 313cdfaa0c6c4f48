#pragma once

// What a viewer is told. Units are named by their cell and never by id, and an event that a
// viewer could not have witnessed is not written for it at all. `seat` is the owner throughout.

#include "war/rules/observation.h"

namespace gridfire::war {

struct TurnBegan {
    Seat seat;
    int round;
    bool operator==(const TurnBegan&) const = default;
};

/// Sent at the start of each round when weather is on.
struct WeatherReported {
    Weather weather;
    Weather forecast;
    bool operator==(const WeatherReported&) const = default;
};

struct EventAnnounced {
    RoundEvent event;
    bool operator==(const EventAnnounced&) const = default;
};

enum class Payment { Income, Centre, Villages, SupplyDrop, NoRoomForReinforcements };

struct Paid {
    Seat seat;
    Payment payment;
    int amount;
    bool operator==(const Paid&) const = default;
};

/// Bought, or come as a reinforcement. To the enemy a new unit in sight has only Appeared.
struct Built {
    Seat seat;
    Sighting unit;
    bool operator==(const Built&) const = default;
};

/// The enemy is told only while it can see a unit of that type.
struct Upgraded {
    Seat seat;
    Upgrade upgrade;
    int level;
    bool operator==(const Upgraded&) const = default;
};

/// One step, seen at both ends. A step into or out of sight is Appeared or Vanished instead. A unit that
/// passes through friends takes them all in one, so that two never share a cell.
struct Stepped {
    Seat seat;
    UnitType type;
    Cell from;
    Cell to;
    bool operator==(const Stepped&) const = default;
};

/// The unit stopped short of where it was sent. Only its owner is told.
struct Halted {
    Seat seat;
    UnitType type;
    Cell cell;
    std::optional<Terrain> obstacle; ///< Nothing if it has sighted an enemy.
    bool operator==(const Halted&) const = default;
};

struct Appeared {
    Seat seat;
    Sighting unit;
    bool operator==(const Appeared&) const = default;
};

/// An enemy has passed out of sight; `unit` is how it was last seen.
struct Vanished {
    Seat seat;
    Sighting unit;
    bool operator==(const Vanished&) const = default;
};

/// A cell has been explored, or a forest is seen to have been crushed.
struct TerrainSeen {
    Cell cell;
    Terrain terrain;
    bool operator==(const TerrainSeen&) const = default;
};

/// Followed by a UnitHit or BaseHit for each hit that the viewer can see.
struct Attacked {
    Seat seat;
    UnitType type;
    Attack attack;
    bool returnFire = false;
    bool operator==(const Attacked&) const = default;
};

struct UnitHit {
    Seat seat;
    Sighting unit; ///< After the hit: at 0 HP it is destroyed.
    int damage;
    bool operator==(const UnitHit&) const = default;
};

struct BaseHit {
    Seat seat;
    Cell cell;
    int hpLeft;
    int damage;
    bool operator==(const BaseHit&) const = default;
};

struct Repaired {
    Seat seat;
    Sighting unit; ///< After the repair.
    int gain;
    bool operator==(const Repaired&) const = default;
};

/// Told to both sides, wherever it is.
struct VillageTaken {
    Seat seat;
    Cell cell;
    UnitType type;
    bool operator==(const VillageTaken&) const = default;
};

/// Told to both sides.
struct TaskChanged {
    Seat seat;
    Task task;
    bool operator==(const TaskChanged&) const = default;
};

struct GameEnded {
    Outcome outcome;
    bool operator==(const GameEnded&) const = default;
};

using SeenEvent = std::variant<TurnBegan, WeatherReported, EventAnnounced, Paid, Built, Upgraded, Stepped,
                               Halted, Appeared, Vanished, TerrainSeen, Attacked, UnitHit, BaseHit, Repaired,
                               VillageTaken, TaskChanged, GameEnded>;

/// One viewer's account, in order. This is all that a view is handed.
using SeenEvents = std::vector<SeenEvent>;

template <class Event>
bool holds(const SeenEvents& events)
{
    return std::ranges::any_of(events,
                               [](const SeenEvent& each) { return std::holds_alternative<Event>(each); });
}

/// What a move caused, told three times over. Stays with whoever holds the game.
struct Events {
    PerSeat<SeenEvents> seenBy;
    SeenEvents unfogged; ///< Goes with observeAll(): nothing appears or vanishes.

    void tellOwner(Seat owner, const SeenEvent& event, bool enemySees = false);
    void tellBoth(const SeenEvent& event) { tellOwner(Seat::First, event, true); }
    void append(const Events& later);
};

} // namespace gridfire::war
