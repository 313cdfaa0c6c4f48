#pragma once

#include "control/war_match.h"
#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/page.h"
#include "ui/war/field/recap.h"

#include <QElapsedTimer>

namespace gridfire::ui::board {
class BoardView;
} // namespace gridfire::ui::board

namespace gridfire::ui::kit {
class StatusLine;
} // namespace gridfire::ui::kit

namespace gridfire::ui::war_view {

class BattlefieldScene;
class Commander;
class Playback;
class SidePanel;

/// A game of State of War on screen. The match runs ahead, and the page follows as its reports are played.
class WarPage : public kit::Page {
    Q_OBJECT

public:
    WarPage(control::WarMatch& match, kit::Preferences& preferences, QWidget* parent = nullptr);
    ~WarPage() override;

    /// Whether the player's turn is on show, so that a click is an order.
    bool commanding() const { return commanding_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    // Input, in war_page_input.cpp.
    void connectInput();
    /// Cuts any animation short, and says whether an order may follow. Input on the enemy's turn only skips.
    bool readyForOrder();
    void selectNextUnit();
    void toggleThreats();
    void requestEndTurn();
    void endTurn();

    void connectReports();

    void takeReport(const war::SeenEvents& events);
    void followPlayback();
    void showResult();
    void present();
    void presentBoard();
    void presentStatus();
    void tell(const QString& news);

    control::WarMatch& match_;
    kit::Preferences& preferences_;
    BattlefieldScene* scene_;
    board::BoardView* board_;
    kit::StatusLine* status_;
    SidePanel* panel_;
    Playback* playback_;
    Commander* commander_;

    Recap recap_;
    QString news_;
    war::CellSet warnedOf_; ///< The units whose unused attacks End turn has just warned of.
    bool commanding_ = false;
    bool watching_ = false; ///< The enemy's turn is being animated.
    bool skipping_ = false; ///< Until the player's turn comes.
    bool resultShown_ = false;
    QElapsedTimer sinceEndTurn_;
};

} // namespace gridfire::ui::war_view
