#pragma once

#include "battleship/rules/hit_map.h"
#include "common/result.h"
#include "common/seat.h"

namespace gridfire::battleship {

/// What a move caused. Shots are called out loud, so both seats hear the same events.
struct Event {
    Seat seat = Seat::First;
    std::vector<Shot> shots; ///< In the order called. None for a surrender.

    bool isSurrender() const { return shots.empty(); }
    Volley targets() const { return mapped(shots, &Shot::cell); }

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

struct Move {
    Seat seat = Seat::First;
    Volley targets; ///< None to surrender, which a seat may do out of turn.

    static Move fire(Seat seat, Cell target) { return {seat, Volley{target}}; }
    static Move surrender(Seat seat) { return {seat, {}}; }

    friend bool operator==(const Move&, const Move&) = default;
};

/// Turns, volleys and answers: all of a game that both sides know. It holds no fleet; whoever does answers
/// for it, with answerShot.
class Battle {
public:
    /// The rules must pass checkRules.
    Battle(const Rules& rules, Seat starter);

    /// How many cells the seat's next move must call.
    int volleySize(Seat shooter) const;
    std::optional<Refusal> check(const Move& move) const;
    /// Takes in a move that passed check(), with its answers. Shots after the winning one stay in the event,
    /// and are left off the hit map, so that they count in no figure.
    void record(const Event& event);

    const std::vector<Event>& events() const { return events_; }
    Seat toMove() const { return toMove_; }
    std::optional<Seat> winner() const { return winner_; }
    bool over() const { return winner_.has_value(); }
    const HitMap& hitMapOf(Seat shooter) const { return hitMaps_[shooter]; }

    Observation observe(Seat seat, std::optional<Fleet> ownFleet) const;

private:
    PerSeat<HitMap> hitMaps_;
    std::vector<Event> events_;
    Seat toMove_;
    std::optional<Seat> winner_;
};

} // namespace gridfire::battleship
