#pragma once

#include "battleship/hit_map.h"
#include "common/seat.h"

#include <optional>
#include <vector>

namespace gridfire::battleship {

/// What a move caused. Shots are called out loud, so both seats hear the same events.
struct Event {
    Seat seat = Seat::First;
    std::optional<Shot> shot; ///< Nothing for a surrender.

    friend bool operator==(const Event&, const Event&) = default;
};

/// The game as one seat knows it: a value with no path to the enemy's ships afloat.
struct Observation {
    Seat seat = Seat::First;
    Fleet ownFleet;
    HitMap ownWaters;   ///< The enemy's shots.
    HitMap enemyWaters; ///< This seat's shots.
    std::vector<Event> events;
    Seat toMove = Seat::First;
    std::optional<Seat> winner;

    const Rules& rules() const { return ownWaters.rules(); }

    friend bool operator==(const Observation&, const Observation&) = default;
};

} // namespace gridfire::battleship
