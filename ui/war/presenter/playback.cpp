#include "ui/war/presenter/playback.h"

#include "common/overloaded.h"
#include "ui/kit/settings/settings.h"

namespace gridfire::ui::war_view {
namespace {

using Pauses = kit::PlaybackQueue::Pauses;

/// How long an event stays on show, in hundredths of a beat. A turn can hold thirty orders.
int beatPercentOf(const war::SeenEvent& event)
{
    return std::visit(Overloaded{
                          [](const war::Stepped&) { return 15; },
                          [](const war::Appeared&) { return 15; },
                          [](const war::Attacked& attacked) { return attacked.attack.block ? 35 : 18; },
                          [](const war::UnitHit&) { return 25; },
                          [](const war::BaseHit&) { return 25; },
                          [](const war::Repaired&) { return 3; },
                          [](const war::VillageTaken&) { return 30; },
                          [](const war::EventAnnounced&) { return 60; },
                          [](const auto&) { return 0; },
                      },
                      event);
}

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

/// Changes an observation as an event says, far enough to draw the moments between two true ones.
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
                   [&](const war::Stepped& step) {
                       removePiece(view, step.to);
                       if (war::Unit* unit = war::findAt(view.units, step.from))
                           unit->cell = step.to;
                       else if (war::Sighting* enemy = war::findAt(view.enemies, step.from))
                           enemy->cell = step.to;
                   },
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

} // namespace

Playback::Playback(war::Observation shown, People people, const kit::Preferences& preferences)
    : shown_(std::move(shown)), people_(std::move(people)), preferences_(preferences)
{
    connect(&queue_, &kit::PlaybackQueue::advanced, this,
            [this] { emit advanced(std::exchange(moment_, {})); });
}

void Playback::play(const war::SeenEvents& events, const war::Observation& after)
{
    const std::vector<WarLogLine> lines = narrate(events, after.seat, people_);
    auto line = lines.begin();
    for (std::size_t index = 0; index < events.size(); ++index) {
        std::vector<WarLogLine> told;
        for (; line != lines.end() && line->event == index; ++line)
            told.push_back(*line);
        queue_.add([this, event = events[index], told = std::move(told)](Pauses pauses) {
            enact(shown_, event);
            moment_.events.push_back(event);
            moment_.lines.insert(moment_.lines.end(), told.begin(), told.end());
            if (pauses == Pauses::Kept)
                moment_.lastTakes = pauseAfter(event);
            return moment_.lastTakes;
        });
    }
    queue_.add([this, after](Pauses) {
        shown_ = after;
        return std::chrono::milliseconds();
    });
    queue_.play();
}

void Playback::holdForABeat(const war::Observation& view)
{
    queue_.add([beat = kit::beatOf(preferences_.get(kit::kSpeedSetting))](Pauses) { return beat; });
    play({}, view);
}

bool Playback::takeTime(const war::SeenEvents& events)
{
    return std::ranges::any_of(events, [](const war::SeenEvent& event) { return beatPercentOf(event) > 0; });
}

// The player's own orders need no following, so they are never slow, and without motion they are instant.
std::chrono::milliseconds Playback::pauseAfter(const war::SeenEvent& event) const
{
    constexpr std::chrono::milliseconds kOwnBeat{500};
    const int percent = beatPercentOf(event);
    if (percent == 0)
        return {};
    auto beat = kit::beatOf(preferences_.get(kit::kSpeedSetting));
    if (shown_.toMove == shown_.seat)
        beat = preferences_.get(kit::kMotionSetting) ? std::min(beat, kOwnBeat) : std::chrono::milliseconds();
    return beat * percent / 100;
}

} // namespace gridfire::ui::war_view
