#pragma once

#include <QWidget>

#include <functional>

namespace gridfire::ui::kit {

/// Opens a question over the window without blocking; `onYes` runs if the player agrees.
void confirm(QWidget* parent, const QString& question, const QString& yes, std::function<void()> onYes);

/// Opens a plain-text warning over the window without blocking.
void warn(QWidget* parent, const QString& message);

} // namespace gridfire::ui::kit
