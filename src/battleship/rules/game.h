#pragma once

#include "battleship/rules/battle.h"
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

/// A Battle with both fleets at hand to answer for themselves. A game is its set-up plus its moves.
class Game : private Battle {
public:
    /// The rules must pass checkRules and both fleets checkFleet.
    explicit Game(Setup setup);

    /// A refused move changes nothing.
    Result<Event, Refusal> apply(const Move& move);

    using Battle::events;
    using Battle::hitMapOf;
    using Battle::over;
    using Battle::toMove;
    using Battle::volleySize;
    using Battle::winner;

    const Battle& battle() const { return *this; }
    const Setup& setup() const { return setup_; }
    std::vector<Move> moves() const;
    Observation observe(Seat seat) const { return Battle::observe(seat, setup_.fleets[seat]); }

private:
    Setup setup_;
};

} // namespace gridfire::battleship
