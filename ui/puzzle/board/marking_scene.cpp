#include "ui/puzzle/board/marking_scene.h"

#include "ui/puzzle/board/shapes.h"

#include <QGraphicsSceneMouseEvent>
#include <QGraphicsView>

namespace gridfire::ui::puzzle_view {
namespace {

using puzzle::Mark;

Mark afterClick(Mark mark)
{
    return mark == Mark::Unknown ? Mark::Ship : mark == Mark::Ship ? Mark::Water : Mark::Unknown;
}

Mark afterRightClick(Mark mark)
{
    return mark == Mark::Water ? Mark::Unknown : Mark::Water;
}

} // namespace

void MarkingScene::activate(Cell cell)
{
    cancel();
    emit moveMade({{cell, afterClick(shownMarks()[cell])}});
}

void MarkingScene::activateSecondary(Cell cell)
{
    cancel();
    emit moveMade({{cell, afterRightClick(shownMarks()[cell])}});
}

void MarkingScene::cancel()
{
    if (const auto dropped = std::exchange(drag_, std::nullopt))
        setMarks(dropped->before);
}

// None of these letters names a column, in either alphabet.
bool MarkingScene::handleKey(Qt::Key key)
{
    cancel();
    switch (key) {
    case Qt::Key_S: emit moveMade({{cursorCell(), Mark::Ship}}); break;
    case Qt::Key_W: emit moveMade({{cursorCell(), Mark::Water}}); break;
    case Qt::Key_X: emit moveMade(waterAt(cursorCell())); break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: emit moveMade({{cursorCell(), Mark::Unknown}}); break;
    default: return false;
    }
    setCursorShown(true);
    return true;
}

puzzle::Move MarkingScene::waterAt(Cell cell) const
{
    puzzle::Move move;
    for (const puzzle::Line line : puzzle::linesOf(board())) {
        if (totalCell(board(), line) == cell || std::ranges::count(line.cells(board()), cell) > 0)
            std::ranges::copy(waterFor(shownPuzzle(), shownMarks(), line), std::back_inserter(move));
    }
    return move;
}

void MarkingScene::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    event->accept();
    cancel();
    const Cell cell = board::cellUnder(event->scenePos());
    if (!board().contains(cell)) {
        emit moveMade(waterAt(cell));
        return;
    }
    placeCursor(cell);
    const Mark mark = shownMarks()[cell];
    if (event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier))
        drag_ = {cell, shownMarks(), Mark::Unknown, Mark::Unknown};
    else if (event->button() == Qt::RightButton)
        drag_ = {cell, shownMarks(), afterRightClick(mark), Mark::Water};
    else if (event->button() == Qt::LeftButton)
        drag_ = {cell, shownMarks(), afterClick(mark), mark == Mark::Water ? Mark::Water : Mark::Ship};
    dragTo(cell);
}

void MarkingScene::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    PuzzleScene::mouseMoveEvent(event);
    if (event->buttons() == Qt::NoButton) // A dialog may have taken the release.
        cancel();
    const Cell cell = board::cellUnder(event->scenePos());
    dragTo(cell);
    const bool onFillable = !drag_ && !board().contains(cell) && !waterAt(cell).empty();
    views().front()->viewport()->setCursor(onFillable ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void MarkingScene::mouseReleaseEvent(QGraphicsSceneMouseEvent* event)
{
    dragTo(board::cellUnder(event->scenePos()));
    const puzzle::Move move = drag_ ? drag_->move : puzzle::Move();
    cancel();
    emit moveMade(move);
}

// A drag keeps to one row or column, and paints over no mark unless it rubs out.
void MarkingScene::dragTo(Cell cell)
{
    if (!drag_)
        return;
    const Cell way = cell - drag_->start;
    const Cell step =
        std::abs(way.x) >= std::abs(way.y) ? Cell{way.x < 0 ? -1 : 1, 0} : Cell{0, way.y < 0 ? -1 : 1};
    puzzle::Marks marks = drag_->before;
    drag_->move.clear();
    for (int index = 0; index <= std::max(std::abs(way.x), std::abs(way.y)); ++index) {
        const Cell each = drag_->start + step * index;
        if (!mayMark(shownPuzzle(), each))
            continue;
        if (way == Cell{})
            marks[each] = drag_->clicked;
        else if (marks[each] == Mark::Unknown || drag_->painted == Mark::Unknown)
            marks[each] = drag_->painted;
        drag_->move.push_back({each, marks[each]});
    }
    if (marks != shownMarks())
        setMarks(marks);
}

} // namespace gridfire::ui::puzzle_view
