#pragma once

#include "ui/kit/settings/preferences.h"

namespace gridfire::ui::war_view {

/// Plain letters in place of the drawings.
inline constexpr kit::SwitchSetting kSymbolsSetting{"war/symbols", false};
/// Shading on every cell that the enemies in sight threaten.
inline constexpr kit::SwitchSetting kThreatsSetting{"war/threats", false};

} // namespace gridfire::ui::war_view
