#pragma once

#include "ui/shell/game_module.h"

namespace gridfire::ui::battleship_view {

/// Adds the ratings, the maps of habits and the admiral's note. What comes back brings them up to date.
std::function<void(const shell::ShownStatistics&)> addCharts(QBoxLayout& beside, QBoxLayout& below);

} // namespace gridfire::ui::battleship_view
