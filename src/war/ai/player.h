#pragma once

#include "common/names.h"
#include "common/random.h"
#include "war/game.h"
#include "war/level.h"

#include <stop_token>
#include <vector>

namespace gridfire::war {

/// The three levels, then the one-idea plans that they are measured against.
enum class Player { Recruit, Officer, General, Tanks, Soldiers, Artillery, Turtle, Rush };

inline constexpr Names<Player, 8> kPlayerNames{
    {"recruit", "officer", "general", "tanks", "soldiers", "artillery", "turtle", "rush"}};

constexpr Player playerOf(Level level)
{
    switch (level) {
    case Level::Recruit: return Player::Recruit;
    case Level::Officer: return Player::Officer;
    case Level::General: break;
    }
    return Player::General;
}

using Orders = std::vector<Move>;

/// The next orders of the observing seat's turn. Pass them to applyOrders(), then ask again for as
/// long as it is that seat's turn.
///
/// Nothing is kept between calls, and the same arguments give the same orders. There are none only
/// if it is not the seat's turn or a stop was requested.
Orders chooseOrders(Player player, const Observation& view, Seed seed, const std::stop_token& stop = {});

struct AppliedOrders {
    Events events;
    /// Set if an order was illegal, which is a fault in the player. Its turn is then ended for it,
    /// so that the game goes on.
    std::optional<Refusal> refused;
};

/// Applies orders until they run out, the turn ends, or the mover sees something that its plan did
/// not allow for: an enemy, a forest or a mountain. The rest are dropped.
AppliedOrders applyOrders(Game& game, const Orders& orders);

} // namespace gridfire::war
