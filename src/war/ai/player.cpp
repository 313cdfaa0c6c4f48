#include "war/ai/player.h"

#include "war/ai/by_doctrine.h"
#include "war/ai/general.h"
#include "war/ai/swap_sides.h"

#include <algorithm>

namespace gridfire::war {
namespace {

bool isNews(const SeenEvent& event)
{
    if (const auto* ground = std::get_if<TerrainSeen>(&event))
        return ground->terrain != Terrain::Plains;
    return std::holds_alternative<Appeared>(event) || std::holds_alternative<Halted>(event);
}

} // namespace

Orders chooseOrders(Player player, const Observation& view, Seed seed, const std::stop_token& stop)
{
    if (view.toMove != view.seat)
        return {};
    const bool turned = view.seat == Seat::Second;
    const Observation fromA1 = turned ? withSidesSwapped(view) : view;
    Orders orders = player == Player::General ? generalOrders(fromA1, Weights{}, stop)
                                              : ordersByDoctrine(doctrineOf(player), fromA1, seed);
    for (Move& order : orders)
        order = turned ? withSidesSwapped(order, view.layout()) : order;
    return stop.stop_requested() ? Orders() : orders;
}

AppliedOrders applyOrders(Game& game, const Orders& orders)
{
    AppliedOrders applied;
    const std::optional<Seat> seat = game.toMove();
    if (!seat)
        return applied;
    for (const Move& order : orders) {
        const auto events = game.apply(order);
        if (!events) {
            applied.refused = events.error();
            applied.events.append(*game.apply(EndTurn{}));
            break;
        }
        applied.events.append(*events);
        const SeenEvents& seen = events->seenBy[*seat];
        if (game.toMove() != seat || std::any_of(seen.begin(), seen.end(), isNews))
            break;
    }
    return applied;
}

} // namespace gridfire::war
