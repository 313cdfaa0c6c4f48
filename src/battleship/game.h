#pragma once

#include "battleship/observation.h"
#include "common/result.h"

#include <optional>
#include <vector>

namespace gridfire::battleship {

struct Setup {
    Rules rules;
    Seat starter = Seat::First;
    PerSeat<Fleet> fleets;

    friend bool operator==(const Setup&, const Setup&) = default;
};

struct Move {
    Seat seat = Seat::First;
    std::optional<Cell> target; ///< Nothing to surrender, which a seat may do out of turn.

    static Move fire(Seat seat, Cell target) { return {seat, target}; }
    static Move surrender(Seat seat) { return {seat, std::nullopt}; }

    friend bool operator==(const Move&, const Move&) = default;
};

/// The referee: the only holder of both fleets. A game is its set-up plus its moves.
class Game {
public:
    /// The rules must pass checkRules and both fleets checkFleet.
    explicit Game(Setup setup);

    /// A refused move changes nothing.
    Result<Event, Refusal> apply(const Move& move);

    const Setup& setup() const { return setup_; }
    const std::vector<Event>& events() const { return events_; }
    std::vector<Move> moves() const;
    Seat toMove() const { return toMove_; }
    std::optional<Seat> winner() const { return winner_; }
    bool over() const { return winner_.has_value(); }

    const HitMap& hitMapOf(Seat shooter) const { return hitMaps_[shooter]; }
    Observation observe(Seat seat) const;

    /// The same game as it stood after its first `moveCount` moves.
    Game rewoundTo(int moveCount) const;

private:
    Setup setup_;
    PerSeat<HitMap> hitMaps_;
    std::vector<Event> events_;
    Seat toMove_;
    std::optional<Seat> winner_;
};

} // namespace gridfire::battleship
