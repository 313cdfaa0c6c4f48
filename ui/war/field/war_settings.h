#pragma once

#include "ui/kit/settings/preferences.h"

namespace gridfire::ui::war_view {

/// Plain letters in place of the drawings.
inline constexpr kit::SwitchSetting kSymbolsSetting{"war/symbols", false};

} // namespace gridfire::ui::war_view
