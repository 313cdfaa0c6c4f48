#pragma once

#include <chrono>

namespace gridfire::ui::kit {
class Preferences;
} // namespace gridfire::ui::kit

namespace gridfire::ui::battleship_view {

/// How long the effects of a shot last. With both at zero, its answer simply appears.
struct Tempo {
    std::chrono::milliseconds flight{};
    std::chrono::milliseconds impact{}; ///< Of a splash. A fire and a sinking last some multiple of it.
};

/// By the settings for speed and for animations. A shell always lands within the computer's beat.
Tempo tempoOf(const kit::Preferences& preferences);

} // namespace gridfire::ui::battleship_view
