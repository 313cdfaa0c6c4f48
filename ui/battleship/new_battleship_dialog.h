#pragma once

#include "battleship/play/new_game.h"
#include "ui/opponents/new_game_dialog.h"

namespace gridfire::ui::battleship_view {

/// The dialog, yet to be opened, and how to read what is chosen in it.
struct BattleshipForm {
    opponents::NewGameDialog* dialog = nullptr;
    std::function<control::BattleshipOptions()> options;
};

/// It explains each choice in a line, previews the fleet, and refuses one that does not fit.
BattleshipForm makeBattleshipForm(kit::Preferences& preferences, QWidget* parent);

} // namespace gridfire::ui::battleship_view
