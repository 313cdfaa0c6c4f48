#include "war/ai/player.h"

#include "war/ai/scripted_player.h"
#include "war/ai/searching_player.h"
#include "war/ai/swap_sides.h"

#include <algorithm>

namespace gridfire::war {

Orders chooseOrders(Player player, const Observation& view, Seed seed, const std::stop_token& stop)
{
    return chooseOrders(playStyleOf(player, view.rules), view, seed, stop);
}

Orders chooseOrders(const PlayStyle& style, const Observation& view, Seed seed, const std::stop_token& stop)
{
    if (view.toMove != view.seat)
        return {};
    const bool turned = view.seat == Seat::Second;
    const Observation fromA1 = turned ? withSidesSwapped(view) : view;
    const Seed ownSeed = Random(seed, "war side", view.seat == view.starter ? 0 : 1).nextSeed();
    PlayStyle allowed = style;
    for (const UnitType type : kUnitTypes)
        allowed = view.mayBuild(type) ? allowed : without(type, allowed);
    const auto* weights = std::get_if<Weights>(&allowed);
    Orders orders = weights != nullptr ? ordersBySearch(*weights, fromA1, ownSeed, stop)
                                       : ordersByScript(std::get<Script>(allowed), fromA1, ownSeed);
    for (Move& order : orders)
        order = turned ? withSidesSwapped(order, view.layout()) : order;
    return stop.stop_requested() ? Orders() : orders;
}

Orders imagineTurn(Player player, const Observation& view, Seed seed, const std::stop_token& stop)
{
    Plan plan(view);
    for (;;) {
        const Orders batch = chooseOrders(player, plan.view(), seed, stop);
        if (batch.empty())
            return plan.orders();
        for (const Move& order : batch) {
            if (std::holds_alternative<EndTurn>(order))
                return plan.orders();
            plan.add(order);
        }
    }
}

bool upsetsPlans(const SeenEvents& events, Seat mover)
{
    return std::ranges::any_of(events, [mover](const SeenEvent& event) {
        if (const auto* ground = std::get_if<TerrainSeen>(&event))
            return ground->terrain != Terrain::Plains;
        // A unit that falls to return fire takes its sight with it.
        if (const auto* hit = std::get_if<UnitHit>(&event))
            return hit->seat == mover && hit->unit.hp == 0;
        return std::holds_alternative<Appeared>(event) || std::holds_alternative<Halted>(event);
    });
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
        if (game.toMove() != seat || upsetsPlans(events->seenBy[*seat], *seat))
            break;
    }
    return applied;
}

} // namespace gridfire::war
