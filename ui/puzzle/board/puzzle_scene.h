#pragma once

#include "puzzle/play/match.h"
#include "ui/board/board_scene.h"
#include "ui/puzzle/board/grid_painter.h"

namespace gridfire::ui::puzzle_view {

/// A puzzle's grid with its totals, to look at.
class PuzzleScene : public board::BoardScene {
    Q_OBJECT

public:
    explicit PuzzleScene(const puzzle::Puzzle& puzzle);

    /// Another of the same size, with no marks.
    void setPuzzle(const puzzle::Puzzle& puzzle);
    void setMarks(const puzzle::Marks& marks);
    /// The marks as they were at the bookmark. Empty if there is none.
    void setBookmarked(puzzle::Marks marks);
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

/// The grid that is played on. It turns clicks, drags and keys into moves.
PuzzleScene* makeMarkingScene(puzzle::Match& match);

} // namespace gridfire::ui::puzzle_view
