#include "ui/puzzle/board/puzzle_scene.h"

#include <QGraphicsSceneMouseEvent>
#include <QGraphicsView>

namespace gridfire::ui::puzzle_view {
namespace {

using puzzle::Mark;

/// Unknown, ship, water, and round again: all that a mouse of one button needs.
Mark afterClick(Mark mark)
{
    return mark == Mark::Unknown ? Mark::Ship : mark == Mark::Ship ? Mark::Water : Mark::Unknown;
}

Mark afterRightClick(Mark mark)
{
    return mark == Mark::Water ? Mark::Unknown : Mark::Water;
}

class MarkingScene : public PuzzleScene {
public:
    explicit MarkingScene(puzzle::Match& match) : PuzzleScene(match.body().puzzle), match_(match)
    {
        connect(&match, &puzzle::Match::edited, this, &MarkingScene::followMatch);
        connect(this, &BoardScene::cellActivated, this, [this](Cell cell) {
            play({{cell, afterClick(match_.marks()[cell])}});
        });
        connect(this, &BoardScene::cellActivatedSecondary, this, [this](Cell cell) {
            play({{cell, afterRightClick(match_.marks()[cell])}});
        });
        connect(this, &BoardScene::cancelled, this, &MarkingScene::dropDrag);
        followMatch();
    }

    // None of these letters names a column, in either alphabet.
    bool handleKey(Qt::Key key) override
    {
        dropDrag();
        switch (key) {
        case Qt::Key_S: play({{cursorCell(), Mark::Ship}}); break;
        case Qt::Key_W: play({{cursorCell(), Mark::Water}}); break;
        case Qt::Key_X: play(waterAt(cursorCell())); break;
        case Qt::Key_Delete:
        case Qt::Key_Backspace: play({{cursorCell(), Mark::Unknown}}); break;
        default: return false;
        }
        setCursorShown(true);
        return true;
    }

protected:
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override
    {
        event->accept();
        dropDrag();
        const Cell cell = board::cellUnder(event->scenePos());
        if (!board().contains(cell))
            return play(waterAt(cell));
        placeCursor(cell);
        const Mark mark = shownMarks()[cell];
        if (event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier))
            drag_ = {cell, Mark::Unknown, Mark::Unknown};
        else if (event->button() == Qt::RightButton)
            drag_ = {cell, afterRightClick(mark), Mark::Water};
        else if (event->button() == Qt::LeftButton)
            drag_ = {cell, afterClick(mark), mark == Mark::Water ? Mark::Water : Mark::Ship};
        dragTo(cell);
    }

    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override { mousePressEvent(event); }

    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override
    {
        PuzzleScene::mouseMoveEvent(event);
        if (event->buttons() == Qt::NoButton) // A dialog may have taken the release.
            dropDrag();
        const Cell cell = board::cellUnder(event->scenePos());
        dragTo(cell);
        const bool onFillable = !drag_ && !board().contains(cell) && !waterAt(cell).empty();
        views().front()->viewport()->setCursor(onFillable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }

    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override
    {
        dragTo(board::cellUnder(event->scenePos()));
        play(drag_ ? drag_->move : puzzle::Move());
    }

private:
    /// It is shown as it goes, and becomes one move when the button is let go.
    struct Drag {
        Cell start;
        Mark clicked; ///< What the first cell gets if the mouse stays in it.
        Mark painted; ///< What the line gets if it does not.
        puzzle::Move move = {};
    };

    void followMatch()
    {
        drag_.reset();
        setMarks(match_.marks(), match_.body().bookmarked());
    }

    void dropDrag()
    {
        if (drag_)
            followMatch();
    }

    void play(puzzle::Move move)
    {
        dropDrag();
        match_.play(std::move(move));
    }

    /// Water for the lines through that cell, or for the line of that total, where the total is met.
    puzzle::Move waterAt(Cell cell) const
    {
        puzzle::Move move;
        for (const puzzle::Line line : puzzle::linesOf(board())) {
            if (totalCell(board(), line) == cell || std::ranges::count(line.cells(board()), cell) > 0)
                std::ranges::copy(waterFor(match_.body().puzzle, match_.marks(), line),
                                  std::back_inserter(move));
        }
        return move;
    }

    // A drag keeps to one row or column, and paints over no mark unless it rubs out.
    void dragTo(Cell cell)
    {
        if (!drag_)
            return;
        const Cell way = cell - drag_->start;
        const Cell step =
            std::abs(way.x) >= std::abs(way.y) ? Cell{way.x < 0 ? -1 : 1, 0} : Cell{0, way.y < 0 ? -1 : 1};
        puzzle::Marks marks = match_.marks();
        drag_->move.clear();
        for (int index = 0; index <= std::max(std::abs(way.x), std::abs(way.y)); ++index) {
            const Cell each = drag_->start + step * index;
            if (!mayMark(match_.body().puzzle, each))
                continue;
            if (way == Cell{})
                marks[each] = drag_->clicked;
            else if (marks[each] == Mark::Unknown || drag_->painted == Mark::Unknown)
                marks[each] = drag_->painted;
            drag_->move.push_back({each, marks[each]});
        }
        if (marks != shownMarks())
            setMarks(marks, match_.body().bookmarked());
    }

    puzzle::Match& match_;
    std::optional<Drag> drag_;
};

} // namespace

PuzzleScene* makeMarkingScene(puzzle::Match& match)
{
    return new MarkingScene(match);
}

} // namespace gridfire::ui::puzzle_view
