#include "ui/war/presenter/enact.h"

#include "common/overloaded.h"

namespace gridfire::ui::war_view {
namespace {

void removePiece(war::Observation& view, Cell cell)
{
    std::erase_if(view.units, [cell](const war::Unit& unit) { return unit.cell == cell; });
    std::erase_if(view.enemies, [cell](const war::Sighting& enemy) { return enemy.cell == cell; });
    std::erase_if(view.ghosts, [cell](const war::Ghost& ghost) { return ghost.seen.cell == cell; });
}

/// Puts the unit on its cell in place of whatever was there, unless it has been destroyed.
void placePiece(war::Observation& view, Seat owner, const war::Sighting& unit)
{
    removePiece(view, unit.cell);
    if (unit.hp > 0 && owner == view.seat)
        view.units.push_back({.type = unit.type, .cell = unit.cell, .hp = unit.hp, .dugIn = unit.dugIn});
    else if (unit.hp > 0)
        view.enemies.push_back(unit);
}

void movePiece(war::Observation& view, const war::Stepped& step)
{
    removePiece(view, step.to);
    if (war::Unit* unit = war::findAt(view.units, step.from))
        unit->cell = step.to;
    else if (war::Sighting* enemy = war::findAt(view.enemies, step.from))
        enemy->cell = step.to;
}

} // namespace

void enact(war::Observation& view, const war::SeenEvent& event)
{
    std::visit(Overloaded{
                   [&](const war::TurnBegan& turn) {
                       view.round = turn.round;
                       view.toMove = turn.seat;
                   },
                   [&](const war::WeatherReported& report) {
                       view.weather = report.weather;
                       view.forecast = report.forecast;
                   },
                   [&](const war::Built& built) { placePiece(view, built.seat, built.unit); },
                   [&](const war::Appeared& seen) { placePiece(view, seen.seat, seen.unit); },
                   [&](const war::UnitHit& hit) { placePiece(view, hit.seat, hit.unit); },
                   [&](const war::Repaired& mended) { placePiece(view, mended.seat, mended.unit); },
                   [&](const war::Stepped& step) { movePiece(view, step); },
                   [&](const war::Vanished& gone) {
                       std::erase_if(view.enemies, [&](const war::Sighting& enemy) {
                           return enemy.cell == gone.unit.cell;
                       });
                   },
                   [&](const war::TerrainSeen& seen) {
                       view.chart.explored.insert(seen.cell);
                       view.chart.known.set(seen.cell, seen.terrain);
                       view.watched.insert(seen.cell);
                   },
                   [&](const war::BaseHit& hit) { view.baseHp[hit.seat] = hit.hpLeft; },
                   [&](const war::VillageTaken& taken) {
                       view.villages[taken.seat].insert(taken.cell);
                       view.villages[opponentOf(taken.seat)].erase(taken.cell);
                   },
                   [](const auto& /*other*/) {},
               },
               event);
}

} // namespace gridfire::ui::war_view
