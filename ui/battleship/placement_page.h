#pragma once

#include "control/background_job.h"
#include "ui/battleship/match_page.h"

namespace gridfire::ui::battleship_view {

class PlacementScene;

/// Laying out the fleet, by hand or at random.
class PlacementPage : public MatchPage {
    Q_OBJECT

public:
    PlacementPage(control::BattleshipSeatView& view, kit::Preferences& preferences,
                  std::shared_ptr<battleship::OddsCache> cache);

private:
    void addButtons(QWidget* grid);
    void stepThroughHistory(int direction);
    void showDraft();
    void lookForHabit();
    void showHand();
    Random nextDraw();
    void offer(const std::optional<battleship::Fleet>& fleet);
    void start();
    void awaitFriend();
    QString advice() const;
    int shipsInDock() const;
    /// Of two people.
    bool placesFirst() const { return seatView().sharesScreen() && seatView().seat() == Seat::First; }

    kit::Preferences& preferences_;
    PlacementScene* scene_;
    QWidgetList controls_; ///< The board, then the buttons, in the order of Tab.
    QPushButton* random_;
    QPushButton* randomRest_;
    QPushButton* start_;
    QPushButton* turn_;
    QPushButton* undo_;
    QPushButton* clear_;
    std::vector<battleship::Draft> history_; ///< The layouts so far, for undo and redo.
    int current_ = -1;                       ///< Which of them is on show.
    std::uint64_t layoutsDrawn_ = 0;
    QString refusal_; ///< Stays on show when the refused ship has gone back.
    std::shared_ptr<battleship::OddsCache> cache_;
    std::optional<battleship::Haunt> habit_; ///< By which the admiral would know the layout on show.
    control::BackgroundJob habitJob_;
};

} // namespace gridfire::ui::battleship_view
