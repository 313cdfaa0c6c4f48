#pragma once

#include "battleship/ai/odds.h"
#include "battleship/play/battleship_seat_view.h"
#include "battleship/play/new_game.h"
#include "ui/shell/game_module.h"

// What the module of Battleship hands to the shell. Each is made in a file of its own.

namespace gridfire::ui::battleship_view {

/// The dialog, yet to be opened, and how to read what is chosen in it.
struct BattleshipForm {
    opponents::NewGameDialog* dialog = nullptr;
    std::function<control::BattleshipOptions()> options;
};

/// It explains each choice in a line, previews the fleet, and refuses one that does not fit.
BattleshipForm makeBattleshipForm(kit::Preferences& preferences, QWidget* parent);

kit::Page* makePlacementPage(control::BattleshipSeatView& view, kit::Preferences& preferences,
                             std::shared_ptr<battleship::OddsCache> cache);
kit::Page* makeBattlePage(control::BattleshipSeatView& view, kit::Preferences& preferences,
                          std::shared_ptr<battleship::OddsCache> cache);
replay::ReplayPage* makeBattleshipReplay(const storage::Record& record, const kit::Preferences& preferences,
                                         std::shared_ptr<battleship::OddsCache> cache,
                                         const std::optional<storage::ShownDigests>& shown);

/// How many shots the win took, and how well each person shot.
void describeBattle(const storage::Record& finished, result::GameResult& result);

/// Adds the ratings, the maps of habits and the admiral's note. What comes back brings them up to date.
std::function<void(const shell::ShownStatistics&)> addCharts(QBoxLayout& beside, QBoxLayout& below);

const friends::FriendGame& friendGame();

} // namespace gridfire::ui::battleship_view
