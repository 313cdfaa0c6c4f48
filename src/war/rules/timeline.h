#pragma once

#include "war/rules/game.h"

#include <vector>

namespace gridfire::war {

/// From whose side a replay looks, and whether through that side's fog.
struct Vantage {
    Seat seat = Seat::First;
    bool fogged = true;
};

/// Reaches any position of a war in the time that one round takes to replay, however long the war.
class Timeline {
public:
    struct Moment {
        int position = 0;
        SeenEvents events; ///< What the move that led here showed.
    };

    struct Scene {
        Observation view;
        std::vector<Moment> round; ///< Every move of the round, those still to come included.
    };

    /// The moves must be legal.
    Timeline(const Setup& setup, const std::vector<Move>& moves);

    const Game& finalGame() const { return game_; }
    /// The start, the end, and the position after each move that showed something from there.
    const std::vector<int>& stops(Vantage vantage) const;
    /// The position after the first move of a round, counted from 1.
    int startOfRound(int round) const;
    Scene sceneAt(int position, Vantage vantage) const;

private:
    struct Checkpoint {
        int position = 0;
        State state;
    };

    Game game_;
    std::vector<Checkpoint> rounds_;
    PerSeat<std::vector<int>> foggedStops_;
    std::vector<int> unfoggedStops_;
};

} // namespace gridfire::war
