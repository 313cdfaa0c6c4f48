#include "war/ai/swap_sides.h"

#include <algorithm>
#include <utility>

namespace gridfire::war {
namespace {

class HalfTurn {
public:
    explicit HalfTurn(const Layout& layout) : layout_(layout) {}

    void operator()(auto&... parts) const { (turn(parts), ...); }

private:
    void turn(Cell& cell) const { cell = layout_.mirrored(cell); }
    static void turn(Seat& seat) { seat = opponentOf(seat); }

    void turn(CellSet& cells) const
    {
        for (const Cell cell : std::exchange(cells, {}))
            cells.insert(layout_.mirrored(cell));
    }

    template <class T>
    void turn(PerSeat<T>& places) const
    {
        std::swap(places.first, places.second);
        (*this)(places.first, places.second);
    }

    Layout layout_;
};

} // namespace

Observation withSidesSwapped(Observation view)
{
    const HalfTurn turn(view.layout());
    turn(view.chart.known.layout.bases, view.chart.known.layout.villages, view.villages, view.seat,
         view.starter, view.watched, view.chart.explored);
    for (const Terrain terrain : kTerrains)
        turn(view.chart.known.ground[terrain]);
    std::swap(view.chart.known.layout.baseless.first, view.chart.known.layout.baseless.second);
    if (std::optional<KnownScenario>& scenario = view.scenario) {
        std::swap(scenario->tasks.first, scenario->tasks.second);
        std::swap(scenario->need.first, scenario->need.second);
        for (const Seat seat : kSeats) {
            for (Task& task : scenario->tasks[seat])
                turn(task.goal.cells);
        }
    }
    if (view.toMove)
        turn(*view.toMove);
    if (view.outcome)
        turn(view.outcome->winner);
    for (PerSeat<int>* figures : {&view.baseHp, &view.tally.groundIncome})
        std::swap(figures->first, figures->second);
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
    const HalfTurn turn(layout);
    if (auto* build = std::get_if<Build>(&order)) {
        turn(build->cell);
    } else if (auto* march = std::get_if<March>(&order)) {
        turn(march->from, march->to);
    } else if (auto* attack = std::get_if<Attack>(&order)) {
        turn(attack->from, attack->target);
        if (attack->block)
            attack->block->topLeft = layout.mirrored(attack->block->topLeft + Cell{1, 1});
    } else if (auto* surrender = std::get_if<Surrender>(&order)) {
        turn(surrender->seat);
    }
    return order;
}

} // namespace gridfire::war
