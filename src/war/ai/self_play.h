#pragma once

#include "war/ai/player.h"

#include <chrono>
#include <functional>
#include <optional>

namespace gridfire::war {

inline constexpr int kArenaRoundCap = 200;

/// How a game between two computer players is run.
struct Terms {
    int roundCap = kArenaRoundCap;
    bool resign = false;                     ///< Whether a level's offer to surrender is taken.
    PerSeat<std::optional<UnitType>> denied; ///< A type that the player never buys.
    /// Told after each turn how long the player took to think, over all its batches of orders.
    std::function<void(Seat seat, std::chrono::nanoseconds thinking)> onTurn;
};

struct SelfPlay {
    Game game; ///< With no outcome(), it is a draw.
    int rounds = 0;
    int refusedOrders = 0; ///< 0 unless a player is faulty.
    PerSeat<bool> offeredToSurrender;
};

/// Plays one whole game between two computer players. The seed decides weather, events and the
/// players' own luck. Safe to call from several threads.
SelfPlay selfPlay(const Setup& setup, PerSeat<Player> players, Seed seed, const Terms& terms = {});

} // namespace gridfire::war
