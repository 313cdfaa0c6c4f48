#pragma once

#include "war/ai/plan.h"
#include "war/ai/play_style.h"
#include "war/rules/game.h"

#include <stop_token>

namespace gridfire::war {

/// The next orders of the observing seat's turn. Pass them to applyOrders(), then ask again for as
/// long as it is that seat's turn.
///
/// Nothing is kept between calls, and the same arguments give the same orders. There are none only
/// if it is not the seat's turn or a stop was requested.
Orders chooseOrders(Player player, const Observation& view, Seed seed, const std::stop_token& stop = {});
Orders chooseOrders(const PlayStyle& style, const Observation& view, Seed seed,
                    const std::stop_token& stop = {});

/// All that the player would do with the rest of the turn if it saw nothing new, short of ending it.
Orders imagineTurn(Player player, const Observation& view, Seed seed, const std::stop_token& stop = {});

/// Whether the mover saw something that no plan allows for: an enemy, any ground but plains, or the loss of a
/// unit.
bool upsetsPlans(const SeenEvents& events, Seat mover);

struct AppliedOrders {
    Events events;
    /// Set if an order was illegal, which is a fault in the player. Its turn is then ended for it,
    /// so that the game goes on.
    std::optional<Refusal> refused;
};

/// Applies orders until they run out, the turn ends, or one of them upsets the plan. The rest are dropped.
AppliedOrders applyOrders(Game& game, const Orders& orders);

/// The next batch of a player that follows a script, one unit at a time and with no look ahead:
/// its purchases, or else its marches, or else its attacks and the end of the turn.
Orders ordersByScript(const Script& script, const Observation& view, Seed seed);

/// The next batch of a player that searches whole turns: its purchases, or else its marches, or else its
/// attacks and, once nothing more can come of them, the end of the turn.
Orders ordersBySearch(const Weights& weights, const Observation& view, Seed seed,
                      const std::stop_token& stop);

// Ties between equal cells go to the first in reading order, which is "backwards" from one corner and
// "forwards" from the other. So the players always think from A1, and the second seat's view is turned round.

/// The same situation with the map turned half round and the seats exchanged.
Observation withSidesSwapped(Observation view);

/// The same order on the turned map.
Move withSidesSwapped(Move order, const Layout& layout);

} // namespace gridfire::war
