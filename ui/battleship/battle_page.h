#pragma once

#include "ui/battleship/match_page.h"

class QPushButton;

namespace gridfire::ui::kit {
class MoveLog;
} // namespace gridfire::ui::kit

namespace gridfire::ui::battleship_view {

class AdviceBar;
class BattleTable;
class WatersPanel;
struct Tempo;

/// The battle and its end, against a computer or a friend on the network, or between two people at this
/// screen.
///
/// The game never waits for it. Input, the boards' names and the spoken status follow the game; the headline,
/// the frames, the log and the sounds follow the shells.
class BattlePage : public MatchPage {
    Q_OBJECT

public:
    BattlePage(control::BattleshipSeatView& match, kit::Preferences& preferences,
               std::shared_ptr<battleship::OddsCache> cache);

private:
    void addControls();
    void connectWaters(Seat owner);

    void activate(Seat owner, Cell cell);
    void fireVolley();
    void refuse(const QString& reason);
    void cycleNote(Seat owner, Cell cell);

    void present(const battleship::Event& event);
    void showBoards(Tempo tempo);
    void showTurn();
    void showCall();
    void faceTarget();
    void catchUpWithShells();
    void log(const battleship::Event& event);
    void showEnding();

    /// The view of the person who fires next.
    control::BattleshipSeatView& gunner() const { return match().inControl(); }
    WatersPanel& target() const;
    bool salvo() const { return match().rules().turn == battleship::TurnRule::Salvo; }
    std::optional<int> unmarked() const;

    kit::Preferences& preferences_;
    BattleTable* table_;
    AdviceBar* advice_;
    kit::MoveLog* log_;
    QPushButton* fire_;
    QPushButton* fold_;
    QPushButton* surrender_;
    std::optional<Seat> facing_; ///< Whose turn the boards' names and the focus are set for.
    bool presenting_ = false;
};

} // namespace gridfire::ui::battleship_view
