#pragma once

#include "ui/kit/preferences.h"

#include <QWidget>

namespace gridfire::ui {

/// Gives the window its last size and place, or else a first size. Either suits the font and the screen.
void restoreSize(QWidget& window, const Preferences& preferences);
void rememberSize(const QWidget& window, Preferences& preferences);

} // namespace gridfire::ui
