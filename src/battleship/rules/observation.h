#pragma once

#include "battleship/rules/hit_map.h"
#include "common/seat.h"

#include <optional>
#include <vector>

namespace gridfire::battleship {

/// What a move caused. Shots are called out loud, so both seats hear the same events.
struct Event {
    Seat seat = Seat::First;
    std::vector<Shot> shots; ///< In the order called. None for a surrender.

    bool isSurrender() const { return shots.empty(); }
    Volley targets() const;

    friend bool operator==(const Event&, const Event&) = default;
};

/// The volleys that `shooter` called, oldest first.
std::vector<Volley> volleysOf(const std::vector<Event>& events, Seat shooter);

/// The game as one seat knows it: a value with no path to the enemy's ships afloat.
struct Observation {
    Seat seat = Seat::First;
    std::optional<Fleet> ownFleet; ///< Nothing where the enemy is looking on.
    HitMap ownWaters;              ///< The enemy's shots.
    HitMap enemyWaters;            ///< This seat's shots.
    std::vector<Event> events;
    Seat toMove = Seat::First;
    std::optional<Seat> winner;

    const Rules& rules() const { return ownWaters.rules(); }

    friend bool operator==(const Observation&, const Observation&) = default;
};

} // namespace gridfire::battleship
