#pragma once

#include "control/advisor.h"
#include "ui/battleship/match_page.h"

class QPushButton;

namespace gridfire::ui::kit {
class MoveLog;
} // namespace gridfire::ui::kit

namespace gridfire::ui::battleship_view {

class WatersPanel;

/// The battle and its end: both maps, the log, hints and odds.
class BattlePage : public MatchPage {
    Q_OBJECT

public:
    BattlePage(control::BattleshipSeatView& match, const kit::Preferences& preferences,
               std::shared_ptr<battleship::OddsCache> cache);

private:
    void fire(Cell cell);
    void cycleNote(Cell cell);
    void askForHint();
    void askForOdds();
    void takeAdvice(const control::Advice& advice);

    void present(const battleship::Event& event);
    void log(const battleship::Event& event);
    void showBoards();
    void showTurn();
    void showEnding();

    const kit::Preferences& preferences_;
    control::Advisor advisor_;
    control::Advice advice_;
    WatersPanel* own_;
    WatersPanel* enemy_;
    kit::MoveLog* log_;
    QPushButton* hint_;
    QPushButton* odds_;
    QPushButton* surrender_;
};

} // namespace gridfire::ui::battleship_view
