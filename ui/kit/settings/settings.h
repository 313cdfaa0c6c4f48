#pragma once

#include "ui/kit/settings/preferences.h"

#include <chrono>

namespace gridfire::ui::kit {

enum class ThemeChoice { System, Light, Dark, Paper };
inline constexpr ChoiceSetting<ThemeChoice, 4> kThemeSetting{
    "look/theme", ThemeChoice::System, {{"system", "light", "dark", "paper"}}};

inline constexpr SwitchSetting kMotionSetting{"look/motion", true};

enum class Speed { Slow, Normal, Fast, Instant };
inline constexpr ChoiceSetting<Speed, 4> kSpeedSetting{
    "play/speed", Speed::Normal, {{"slow", "normal", "fast", "instant"}}};

/// How long one move of the computer's stays on show before the next.
constexpr std::chrono::milliseconds beatOf(Speed speed)
{
    constexpr std::array<int, 4> kBeats{1400, 750, 300, 0};
    return std::chrono::milliseconds(kBeats[static_cast<std::size_t>(speed)]);
}

} // namespace gridfire::ui::kit
