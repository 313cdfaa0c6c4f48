#include "war/ai/swap_sides.h"

namespace gridfire::war {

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
