#include "ui/war/field/playback.h"

#include "common/overloaded.h"
#include "ui/war/field/battle_effects.h"
#include "ui/war/field/enact.h"

namespace gridfire::ui::war_view {
namespace {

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
                          [](const war::EventAnnounced&) { return 60; },
                          [](const auto&) { return 0; },
                      },
                      event);
}

std::optional<kit::Sound> soundOf(const war::SeenEvent& event, Seat viewer)
{
    using Heard = std::optional<kit::Sound>;
    return std::visit(
        Overloaded{
            [](const war::Built&) -> Heard { return kit::Sound::Place; },
            [](const war::Upgraded&) -> Heard { return kit::Sound::Place; },
            [](const war::Stepped&) -> Heard { return kit::Sound::Step; },
            [](const war::Attacked&) -> Heard { return kit::Sound::Gunfire; },
            [](const war::UnitHit& hit) { return hit.unit.hp == 0 ? Heard(kit::Sound::Sunk) : Heard(); },
            [](const war::BaseHit&) -> Heard { return kit::Sound::Hit; },
            [viewer](const war::GameEnded& ended) -> Heard {
                return ended.outcome.winner == viewer ? kit::Sound::Victory : kit::Sound::Defeat;
            },
            [](const auto&) { return Heard(); },
        },
        event);
}

} // namespace

Playback::Playback(BattlefieldScene& scene, const kit::Preferences& preferences, QObject* parent)
    : QObject(parent), scene_(scene), preferences_(preferences)
{
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, [this] { advance(Pauses::Kept); });
}

void Playback::play(const war::SeenEvents& events, const war::Observation& after)
{
    const std::vector<WarLogLine> lines = narrate(events, after.seat);
    auto line = lines.begin();
    for (std::size_t index = 0; index < events.size(); ++index) {
        for (; line != lines.end() && line->event == index; ++line)
            cues_.emplace_back(*line);
        cues_.emplace_back(events[index]);
    }
    cues_.emplace_back(after);
    if (!timer_.isActive())
        advance(Pauses::Kept);
}

void Playback::skip()
{
    timer_.stop();
    if (busy())
        advance(Pauses::Skipped);
}

// Runs to the next event that takes time. Of all those that take none, only the last sound is heard.
void Playback::advance(Pauses pauses)
{
    war::Observation view = scene_.observation();
    std::optional<kit::Sound> sound;
    std::optional<war::SeenEvent> lingering;
    std::chrono::milliseconds pause{};
    for (; busy() && !lingering; cues_.pop_front()) {
        std::visit(Overloaded{
                       [&](const war::Observation& after) { view = after; },
                       [&](const WarLogLine& line) { emit narrated(line); },
                       [&](const war::SeenEvent& event) {
                           enact(view, event);
                           emit eventPlayed(event);
                           if (const auto heard = soundOf(event, view.seat))
                               sound = heard;
                           pause = pauseAfter(event, view);
                           if (pauses == Pauses::Kept && pause.count() > 0)
                               lingering = event;
                       },
                   },
                   cues_.front());
    }

    scene_.setObservation(view);
    if (lingering) {
        timer_.start(pause);
        if (preferences_.get(kit::kMotionSetting))
            playEffect(scene_, *lingering, pause);
    }
    if (sound)
        emit soundRequested(*sound);
    emit advanced();
}

// The player's own orders need no following, so they are never slow, and without motion they are instant.
std::chrono::milliseconds Playback::pauseAfter(const war::SeenEvent& event,
                                               const war::Observation& view) const
{
    constexpr std::chrono::milliseconds kOwnBeat{500};
    const int percent = beatPercentOf(event);
    if (percent == 0)
        return {};
    auto beat = kit::beatOf(preferences_.get(kit::kSpeedSetting));
    if (view.toMove == view.seat)
        beat = preferences_.get(kit::kMotionSetting) ? std::min(beat, kOwnBeat) : std::chrono::milliseconds();
    return beat * percent / 100;
}

} // namespace gridfire::ui::war_view
