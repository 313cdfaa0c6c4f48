#pragma once

#include "puzzle/ai/board.h"
#include "puzzle/play/match.h"
#include "ui/board/board_scene.h"
#include "ui/puzzle/board/shapes.h"

namespace gridfire::ui::puzzle_view {

/// What a hint or a check shows on the grid.
struct Spotlight {
    std::vector<Cell> lit;
    std::vector<puzzle::Ship> places;
    std::vector<puzzle::Change> supposed; ///< A supposition and what follows from it, to be numbered from 1.
    puzzle::Change decided;
    std::vector<Cell> wrong;
};

/// A puzzle's grid with its totals, to look at. Unknown cells are blank, and the sea fills in as they are
/// marked.
class PuzzleScene : public board::BoardScene {
    Q_OBJECT

public:
    explicit PuzzleScene(const puzzle::Puzzle& puzzle);

    /// Another of the same size, with no marks.
    void setPuzzle(const puzzle::Puzzle& puzzle);
    /// `bookmarked` are the marks as they were at the bookmark, if there is one.
    void setMarks(const puzzle::Marks& marks, const puzzle::Marks& bookmarked = {});
    void setSpotlight(Spotlight spotlight);
    /// Lets a ring spread from a ship that has become whole.
    void launch(const puzzle::Ship& ship);

    QString describe(Cell cell) const override;

protected:
    const puzzle::Marks& shownMarks() const { return marks_; }

    void drawGround(QPainter& painter) override;
    QColor gridColour() const override;

private:
    void drawMarks(QPainter& painter) const;
    void drawTotals(QPainter& painter) const;
    bool isGiven(Cell cell) const { return !mayMark(puzzle_, cell); }
    bool sinceBookmark(Cell cell) const;

    puzzle::Puzzle puzzle_;
    puzzle::Marks marks_;
    puzzle::Marks bookmarked_;
    puzzle::Progress progress_;
    Spotlight spotlight_;
};

/// The grid that is played on. It follows the match, and turns clicks, drags and keys into its moves.
PuzzleScene* makeMarkingScene(puzzle::Match& match);

} // namespace gridfire::ui::puzzle_view
