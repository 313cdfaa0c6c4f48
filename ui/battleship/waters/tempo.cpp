#include "ui/battleship/waters/tempo.h"

#include "ui/kit/settings/settings.h"

namespace gridfire::ui::battleship_view {

Tempo tempoOf(const kit::Preferences& preferences)
{
    using namespace std::chrono_literals;
    if (!preferences.get(kit::kMotionSetting))
        return {};
    switch (preferences.get(kit::kSpeedSetting)) {
    case kit::Speed::Slow: return {400ms, 800ms};
    case kit::Speed::Normal: return {280ms, 620ms};
    case kit::Speed::Fast: return {150ms, 420ms};
    case kit::Speed::Instant: return {0ms, 300ms};
    }
    return {};
}

} // namespace gridfire::ui::battleship_view
