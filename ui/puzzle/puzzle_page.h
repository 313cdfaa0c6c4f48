#pragma once

#include "ui/kit/widgets/status_line.h"
#include "ui/puzzle/board/desk.h"
#include "ui/puzzle/board/fleet_list.h"
#include "ui/puzzle/board/puzzle_scene.h"
#include "ui/shell/replay/replay_page.h"

#include <QPushButton>

namespace gridfire::ui::puzzle_view {

/// Where a puzzle is solved.
class PuzzlePage : public kit::Page {
    Q_OBJECT

public:
    PuzzlePage(puzzle::Match& match, kit::Preferences& preferences);

protected:
    /// After the lesson, Enter leads on to the first real puzzle.
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeFleetCard();
    void celebrate();
    void refresh();

    puzzle::Match& match_;
    kit::Preferences& preferences_;
    std::vector<puzzle::Ship> whole_ = match_.progress().whole; ///< Before the latest move.
    PuzzleScene* scene_ = makeMarkingScene(match_);
    kit::StatusLine* status_ = new kit::StatusLine;
    FleetList* fleet_ = new FleetList(match_.body().puzzle.fleet);
    QPushButton* undo_;
    QPushButton* redo_;
    QPushButton* bookmark_;
    QPushButton* keep_;
    Desk* desk_;
};

/// The card with Hint and Check.
QWidget* makeCoach(puzzle::Match& match, PuzzleScene& scene);

replay::ReplayPage* makePuzzleReplay(const storage::Record& record, const kit::Preferences& preferences);

} // namespace gridfire::ui::puzzle_view
