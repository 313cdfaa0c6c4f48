#pragma once

// Looking back over a war.

#include "war/rules/game.h"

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

/// A turn that did much to decide a finished game, as one seat would tell it.
struct TurningPoint {
    enum class Kind {
        Losses,       ///< The enemy destroyed `units`.
        Ambush,       ///< The same, by attackers of which the seat had never seen one.
        Kills,        ///< The seat destroyed `units`.
        VillagesLost, ///< The enemy took `villages`, and went ahead.
        VillagesWon,
        BaseReached, ///< The seat's base was hit for the first time.
        EnemyBaseReached,
    };

    Kind kind = Kind::Losses;
    int round = 0;
    int position = 0; ///< The moves up to and with its first blow.
    PerUnitType<int> units;
    std::optional<UnitType> cause; ///< The type of all that hit those units, if they were of one.
    int villages = 0;
    bool operator==(const TurningPoint&) const = default;
};

inline constexpr std::size_t kMostTurningPoints = 3;

/// Of either side, in the order of play. No two are alike, or from one round. The moves must be legal.
std::vector<TurningPoint> turningPointsOf(const Setup& setup, const std::vector<Move>& moves, Seat seat);

} // namespace gridfire::war
