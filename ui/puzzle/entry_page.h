#pragma once

#include "control/background_job.h"
#include "puzzle/ai/counter.h"
#include "puzzle/rules/grade.h"
#include "record/record.h"
#include "ui/kit/widgets/page.h"

#include <memory>

class QLineEdit;
class QPushButton;

namespace gridfire::ui::kit {
class StatusLine;
} // namespace gridfire::ui::kit

namespace gridfire::ui::shell {
class MainWindow;
} // namespace gridfire::ui::shell

namespace gridfire::ui::puzzle_view {

class Desk;
class PuzzleScene;

/// Where a puzzle from a newspaper is typed in, or a faulty one mended. It says at once how many solutions
/// there are.
class EntryPage : public kit::Page {
    Q_OBJECT

public:
    /// `draft` outlives the page, so that a change of language loses nothing.
    explicit EntryPage(std::shared_ptr<puzzle::Puzzle> draft);

signals:
    void edited();
    void playRequested(const storage::Record& record);

private:
    QLineEdit* addField(const QString& label, const QString& text);
    PuzzleScene* makeScene();
    void askForPiece(Cell cell);
    /// Reads the fields into the draft, and says what is wrong with them, if anything.
    QString readFields();
    void refresh();
    void tell(const std::optional<std::vector<puzzle::Solution>>& solutions, puzzle::Grade grade);

    std::shared_ptr<puzzle::Puzzle> draft_;
    bool beganBlank_; ///< The fleet then follows the size, until it is typed in.
    /// Of the largest grid, so that none is lost while the size changes.
    Grid<puzzle::Piece> pieces_{{puzzle::kMaxSide, puzzle::kMaxSide}};
    puzzle::Grade grade_ = puzzle::Grade::Easy;
    kit::StatusLine* status_;
    PuzzleScene* scene_;
    Desk* desk_;
    QLineEdit* rows_;
    QLineEdit* columns_;
    QLineEdit* fleet_;
    QPushButton* play_;
    control::BackgroundJob judge_{this};
};

/// Without a puzzle to mend, it goes on with what was last typed in and not played.
void showEntry(shell::MainWindow& window, const std::optional<puzzle::Puzzle>& faulty = std::nullopt);

} // namespace gridfire::ui::puzzle_view
