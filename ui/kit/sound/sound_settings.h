#pragma once

#include "ui/kit/settings/preferences.h"

namespace gridfire::ui::sound {

inline constexpr kit::SwitchSetting kMuteSetting{"sound/mute", false};

enum class Volume { Faint, Quiet, Medium, Loud };
inline constexpr kit::ChoiceSetting<Volume, 4> kVolumeSetting{
    "sound/volume", Volume::Medium, {{"faint", "quiet", "medium", "loud"}}};

/// Steps of about 7 dB, which the ear takes for even ones.
constexpr float gainOf(Volume volume)
{
    constexpr std::array kGains{0.09F, 0.2F, 0.45F, 1.0F};
    return kGains[static_cast<std::size_t>(volume)];
}

} // namespace gridfire::ui::sound
