#pragma once

#include "ui/battleship/battle_presenter.h"
#include "ui/battleship/match_page.h"

namespace gridfire::ui::battleship_view {

class WatersPanel;

/// The widgets of a battle. They draw what a BattlePresenter says, and hand it the input.
class BattlePage : public MatchPage {
    Q_OBJECT

public:
    BattlePage(control::BattleshipSeatView& view, kit::Preferences& preferences,
               std::shared_ptr<battleship::OddsCache> cache);

private:
    QWidget* makeAdviceBar();
    void addLogSwitch(kit::Preferences& preferences);
    WatersPanel* makeWaters(Seat owner);

    void showBoards();
    void showTurn();
    void showEnding();

    WatersPanel& target() const { return *waters_[opponentOf(presenter_.shooterSeat())]; }

    BattlePresenter presenter_;
    PerSeat<WatersPanel*> waters_;
    QWidget* advice_;
    kit::MoveLog* log_;
    QPushButton* fire_;
    QPushButton* fold_;
    QPushButton* surrender_;
    std::optional<Seat> facing_; ///< Whose turn the boards' names and the focus are set for.
};

} // namespace gridfire::ui::battleship_view
