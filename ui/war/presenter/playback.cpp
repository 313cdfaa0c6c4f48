#include "ui/war/presenter/playback.h"

#include "common/overloaded.h"
#include "ui/kit/settings/settings.h"
#include "ui/war/presenter/enact.h"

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

} // namespace

Playback::Playback(war::Observation shown, People people, const kit::Preferences& preferences,
                   QObject* parent)
    : QObject(parent), shown_(std::move(shown)), people_(std::move(people)), preferences_(preferences)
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

void Playback::hold(const war::Observation& view, std::chrono::milliseconds duration)
{
    queue_.add([duration](Pauses) { return duration; });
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
