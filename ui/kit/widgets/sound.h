#pragma once

namespace gridfire::ui::kit {

/// What a page may ask to be heard.
enum class Sound { Place, Refused, Shell, Splash, Hit, Sunk, Step, Gunfire, YourTurn, Chat, Victory, Defeat };

} // namespace gridfire::ui::kit
