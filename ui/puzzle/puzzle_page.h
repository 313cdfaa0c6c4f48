#pragma once

#include "puzzle/play/match.h"
#include "ui/kit/settings/preferences.h"
#include "ui/kit/widgets/page.h"

class QPushButton;

namespace gridfire::ui::kit {
class StatusLine;
} // namespace gridfire::ui::kit

namespace gridfire::ui::puzzle_view {

class Coach;
class Desk;
class FleetList;
class MarkingScene;

/// Where a puzzle is solved.
class PuzzlePage : public kit::Page {
    Q_OBJECT

public:
    PuzzlePage(puzzle::Match& match, kit::Preferences& preferences);

private:
    QWidget* makeFleetCard();
    QLayout* makeTools();
    void followMatch();
    void refresh();
    void showStatus();

    puzzle::Match& match_;
    kit::Preferences& preferences_;
    MarkingScene* scene_;
    kit::StatusLine* status_;
    Desk* desk_;
    FleetList* fleet_;
    Coach* coach_;
    QPushButton* undo_ = nullptr;
    QPushButton* redo_ = nullptr;
    QPushButton* bookmark_ = nullptr;
    QPushButton* keep_ = nullptr;

    // As they are on show.
    int moves_ = 0;
    std::optional<int> bookmarked_;
    std::vector<puzzle::Ship> whole_;
};

} // namespace gridfire::ui::puzzle_view
