#pragma once

namespace gridfire::ui::kit {
class Page;
} // namespace gridfire::ui::kit

namespace gridfire::ui::shell {

class MainWindow;

/// Adds to the page of the window's game what only the history knows: the record against the opponent, and
/// the result card once the game is over.
void followToTheEnd(MainWindow& window, kit::Page& page);

} // namespace gridfire::ui::shell
