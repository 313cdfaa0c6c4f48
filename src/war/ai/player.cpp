#include "war/ai/player.h"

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

Observation withSidesSwapped(Observation view)
{
    Layout& layout = view.chart.known.layout;
    const auto swapSeats = [](auto&... pairs) { (std::swap(pairs.first, pairs.second), ...); };
    const auto turn = [&layout](auto&... places) { ((places = layout.mirrored(places)), ...); };
    swapSeats(layout.bases, layout.baseless, view.villages, view.baseHp, view.tally.groundIncome);
    turn(layout.bases.first, layout.bases.second, layout.villages, view.villages.first, view.villages.second,
         view.watched, view.chart.explored);
    for (const Terrain terrain : kTerrains)
        turn(view.chart.known.ground[terrain]);
    if (view.scenario) {
        swapSeats(view.scenario->tasks, view.scenario->need);
        for (const Seat seat : kSeats) {
            for (Task& task : view.scenario->tasks[seat])
                turn(task.goal.cells);
        }
    }
    view.seat = opponentOf(view.seat);
    view.starter = opponentOf(view.starter);
    if (view.toMove)
        view.toMove = opponentOf(*view.toMove);
    if (view.outcome)
        view.outcome->winner = opponentOf(view.outcome->winner);
    for (Unit& unit : view.units)
        turn(unit.cell, unit.cameFrom);
    for (Sighting& enemy : view.enemies)
        turn(enemy.cell);
    std::reverse(view.enemies.begin(), view.enemies.end());
    for (auto* memories : {&view.ghosts, &view.strays}) {
        for (Ghost& ghost : *memories)
            turn(ghost.seen.cell);
    }
    return view;
}

Move withSidesSwapped(Move order, const Layout& layout)
{
    if (auto* build = std::get_if<Build>(&order)) {
        build->cell = layout.mirrored(build->cell);
    } else if (auto* march = std::get_if<March>(&order)) {
        *march = {layout.mirrored(march->from), layout.mirrored(march->to)};
    } else if (auto* attack = std::get_if<Attack>(&order)) {
        *attack = {layout.mirrored(attack->from), layout.mirrored(attack->target), attack->block};
        if (attack->block)
            attack->block->topLeft = layout.mirrored(attack->block->topLeft + Cell{1, 1});
    } else if (auto* surrender = std::get_if<Surrender>(&order)) {
        surrender->seat = opponentOf(surrender->seat);
    }
    return order;
}

} // namespace gridfire::war
