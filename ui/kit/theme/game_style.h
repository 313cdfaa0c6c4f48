#pragma once

#include "ui/kit/settings/settings.h"

namespace gridfire::ui::kit {

struct GameStyle {
    /// Dresses the application, and again whenever the theme setting changes.
    static void install(const Preferences& preferences);
};

} // namespace gridfire::ui::kit
