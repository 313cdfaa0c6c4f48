#pragma once

#include "battleship/play/battleship_seat_view.h"
#include "ui/shell/game_module.h"

// What the module of Battleship hands to the shell. Each is made in a file of its own.

namespace gridfire::ui::battleship_view {

const shell::GameModule& battleshipModule();
const friends::FriendGame& friendGame();

/// It explains each choice in a line, previews the fleet, and refuses one that does not fit.
opponents::NewGameDialog* makeBattleshipDialog(kit::Preferences& preferences, QWidget* parent,
                                               const std::any& own);
/// Until the battle begins, it is the page for placing.
kit::Page* makeBattlePage(control::SeatView& view, kit::Preferences& preferences, control::Caches& caches);
kit::Page* makePlacementPage(control::BattleshipSeatView& view, kit::Preferences& preferences,
                             control::Caches& caches);
replay::ReplayPage* makeBattleshipReplay(const storage::Record& record, kit::Preferences& preferences,
                                         control::GameController& controller);
/// How many shots the win took, and how well each person shot.
void describeBattle(const storage::Record& finished, result::GameResult& result);
/// Adds the ratings, the maps of habits and the admiral's note.
shell::StatisticsTaker addCharts(QBoxLayout& beside, QBoxLayout& below);

} // namespace gridfire::ui::battleship_view
