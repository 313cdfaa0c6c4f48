#pragma once

#include "ui/kit/settings/settings.h"

namespace gridfire::ui::kit {

/// Dresses the application, and again whenever the theme setting changes.
void installGameStyle(const Preferences& preferences);

} // namespace gridfire::ui::kit
