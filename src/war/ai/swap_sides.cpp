#include "war/ai/swap_sides.h"

#include <algorithm>
#include <utility>

namespace gridfire::war {
namespace {

void turn(Cell& cell)
{
    cell = mirrored(cell);
}

void turn(CellSet& cells)
{
    for (const Cell cell : std::exchange(cells, {}))
        cells.insert(mirrored(cell));
}

void turn(Seat& seat)
{
    seat = opponentOf(seat);
}

void turnAll(auto&... parts)
{
    (turn(parts), ...);
}

} // namespace

Observation withSidesSwapped(Observation view)
{
    turnAll(view.seat, view.starter, view.watched, view.chart.explored, view.chart.known.forests,
            view.chart.known.mountains);
    if (view.toMove)
        turn(*view.toMove);
    if (view.outcome)
        turn(view.outcome->winner);
    std::swap(view.baseHp.first, view.baseHp.second);
    for (Unit& unit : view.units)
        turnAll(unit.cell, unit.cameFrom);
    for (Sighting& enemy : view.enemies)
        turn(enemy.cell);
    std::reverse(view.enemies.begin(), view.enemies.end());
    for (auto* memories : {&view.ghosts, &view.strays}) {
        for (Ghost& ghost : *memories)
            turn(ghost.seen.cell);
    }
    return view;
}

Move withSidesSwapped(Move order)
{
    if (auto* build = std::get_if<Build>(&order)) {
        turn(build->cell);
    } else if (auto* march = std::get_if<March>(&order)) {
        turnAll(march->from, march->to);
    } else if (auto* attack = std::get_if<Attack>(&order)) {
        turnAll(attack->from, attack->target);
        if (attack->block)
            attack->block->topLeft = mirrored(attack->block->topLeft + Cell{1, 1});
    } else if (auto* surrender = std::get_if<Surrender>(&order)) {
        turn(surrender->seat);
    }
    return order;
}

} // namespace gridfire::war
