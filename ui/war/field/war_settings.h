#pragma once

#include "ui/kit/preferences.h"

namespace gridfire::ui {

/// Plain letters in place of the drawings.
inline constexpr SwitchSetting kSymbolsSetting{"war/symbols", false};
/// Shading on every cell that the enemies in sight threaten.
inline constexpr SwitchSetting kThreatsSetting{"war/threats", false};

} // namespace gridfire::ui
