#include "ui/war/field/battle_sounds.h"

#include "common/overloaded.h"

namespace gridfire::ui::war_view {
namespace {

std::optional<kit::Sound> soundOf(const war::SeenEvent& event, bool celebrated)
{
    using Heard = std::optional<kit::Sound>;
    return std::visit(
        Overloaded{
            [](const war::Built&) -> Heard { return kit::Sound::Place; },
            [](const war::VillageTaken&) -> Heard { return kit::Sound::Place; },
            [](const war::Upgraded&) -> Heard { return kit::Sound::Place; },
            [](const war::Stepped&) -> Heard { return kit::Sound::Step; },
            [](const war::Attacked&) -> Heard { return kit::Sound::Gunfire; },
            [](const war::UnitHit& hit) { return hit.unit.hp == 0 ? Heard(kit::Sound::Sunk) : Heard(); },
            [](const war::BaseHit&) -> Heard { return kit::Sound::Hit; },
            [celebrated](const war::GameEnded&) -> Heard {
                return celebrated ? kit::Sound::Victory : kit::Sound::Defeat;
            },
            [](const auto&) { return Heard(); },
        },
        event);
}

} // namespace

std::optional<kit::Sound> lastSoundOf(const war::SeenEvents& events, bool celebrated)
{
    std::optional<kit::Sound> last;
    for (const war::SeenEvent& event : events) {
        if (const auto sound = soundOf(event, celebrated))
            last = sound;
    }
    return last;
}

} // namespace gridfire::ui::war_view
