#pragma once

#include "ui/kit/settings/preferences.h"

#include <QWidget>

namespace gridfire::ui::shell {

/// Gives the window its last size and place, or else a first size. Either suits the font and the screen.
void restoreSize(QWidget& window, const kit::Preferences& preferences);
void rememberSize(const QWidget& window, kit::Preferences& preferences);

} // namespace gridfire::ui::shell
