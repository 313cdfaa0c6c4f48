#pragma once

#include "war/rules/events.h"
#include "war/rules/orders.h"
#include "war/rules/state.h"

namespace gridfire::war {

/// A set-up and the moves made from it.
class Game {
public:
    explicit Game(const Setup& setup);
    /// Starts from a position, as a replay or a test does. Such a game cannot be saved as a record.
    static Game fromPosition(State position);

    /// Makes a move for whoever is to move. A refused move changes nothing.
    Result<Events, Refusal> apply(const Move& move);

    /// Whether the last move is an order of this turn that could not have revealed anything.
    /// That depends on where the side looked, never on what was there to be seen.
    bool canUndo() const { return moves_.size() > undoBarrier_; }
    /// How many of the last moves are such orders.
    int undoableMoves() const { return static_cast<int>(moves_.size() - undoBarrier_); }
    /// Takes back the last move if canUndo(), and says whether it did.
    bool undo();

    const Setup& setup() const { return start_; }
    const std::vector<Move>& moves() const { return moves_; }
    const State& state() const { return state_; }

    int round() const { return state_.round; }
    /// Nobody while a chance move is due, or once the game is over.
    std::optional<Seat> toMove() const { return state_.toMove; }
    /// If so, the next move is drawChance(seed, round(), setup().extras).
    bool awaitsChance() const { return !state_.toMove && !state_.outcome; }
    std::optional<Outcome> outcome() const { return state_.outcome; }

    Observation observe(Seat seat) const { return war::observe(state_, seat); }
    /// With the fog lifted: only for replays and finished games.
    Observation observeAll(Seat seat) const { return war::observeAll(state_, seat); }

    /// Both armies' value at the end of each round so far, the last entry being now. Not fogged.
    std::vector<PerSeat<int>> armyValueByRound() const;

private:
    Game() = default;

    State start_;
    State state_;
    State atUndoBarrier_;
    std::vector<Move> moves_;
    std::vector<PerSeat<int>> pastArmyValues_;
    std::size_t undoBarrier_ = 0;
};

} // namespace gridfire::war
