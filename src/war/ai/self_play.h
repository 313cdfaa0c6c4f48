#pragma once

#include "war/ai/player.h"

#include <chrono>
#include <functional>

namespace gridfire::war {

inline constexpr int kArenaRoundCap = 200;

/// Told after each turn how long the player took to think, over all its batches of orders.
using TurnTimer = std::function<void(Seat seat, std::chrono::nanoseconds thinking)>;

struct SelfPlay {
    Game game; ///< With no outcome(), it is a draw.
    int rounds = 0;
    int refusedOrders = 0; ///< 0 unless a player is faulty.
};

/// Plays one whole game between two computer players. The seed decides weather, events and the
/// players' own luck. Safe to call from several threads.
SelfPlay selfPlay(const Setup& setup, PerSeat<Player> players, Seed seed, int roundCap = kArenaRoundCap,
                  const TurnTimer& onTurn = {});

} // namespace gridfire::war
