#pragma once

#include "ui/kit/widgets/page.h"

namespace gridfire::ui::shell {

class MainWindow;

kit::Page* makeStartPage(MainWindow& window);
/// Its list of the unfinished games.
QWidget* makeGameList(MainWindow& window, QWidget* parent);

} // namespace gridfire::ui::shell
