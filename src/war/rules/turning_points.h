#pragma once

#include "war/rules/game.h"

#include <vector>

namespace gridfire::war {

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
