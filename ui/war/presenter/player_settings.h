#pragma once

#include "ui/kit/settings/preferences.h"

namespace gridfire::ui::war_view {

/// What a player sets in the course of a game.
struct PlayerSettings {
    kit::SwitchSetting threats;       ///< Shading on every cell that the enemies in sight threaten.
    kit::NumberSetting dismissedTips; ///< One bit for each tip that has been put away.
};

inline constexpr PlayerSettings kHostSettings{{"war/threats", false}, {"war/dismissedTips", 0, 0, 0xffff}};
/// For the second of two people. Were these shared, a missing tip would tell what the other has met.
inline constexpr PlayerSettings kGuestSettings{{"war/guestThreats", false},
                                               {"war/guestDismissedTips", 0, 0, 0xffff}};

} // namespace gridfire::ui::war_view
