// How the battlefield tells clicks, drags and boxes apart.

#include "ui/war/field/battlefield_scene.h"

#include <QApplication>
#include <QGraphicsSceneMouseEvent>

namespace gridfire::ui::war_view {
namespace {

bool hasLeftItsCell(const QGraphicsSceneMouseEvent& event)
{
    const QPoint travel = event.screenPos() - event.buttonDownScreenPos(Qt::LeftButton);
    return board::cellUnder(event.buttonDownScenePos(Qt::LeftButton)) != board::cellUnder(event.scenePos()) &&
           travel.manhattanLength() >= QApplication::startDragDistance();
}

} // namespace

void BattlefieldScene::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    const Cell cell = board::cellUnder(event->scenePos());
    const bool left = event->button() == Qt::LeftButton;
    pressedOnUnit_ = left && view_.unitAt(cell) != nullptr && event->modifiers() == Qt::NoModifier;
    if (left)
        gesture_ = pressedOnUnit_ ? Gesture::OnUnit : Gesture::OnGround;
    if (!left || pressedOnUnit_)
        return board::BoardScene::mousePressEvent(event);
    event->accept();
    placeCursor(cell);
}

void BattlefieldScene::mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event)
{
    const bool onUnit = pressedOnUnit_ && event->button() == Qt::LeftButton;
    board::BoardScene::mouseDoubleClickEvent(event);
    if (onUnit)
        emit unitDoubleClicked(cursorCell());
}

void BattlefieldScene::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    board::BoardScene::mouseMoveEvent(event);
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    if (gesture_ == Gesture::OnUnit && hasLeftItsCell(*event)) {
        gesture_ = Gesture::Dragging;
        emit dragBegan();
    } else if (gesture_ == Gesture::OnGround && hasLeftItsCell(*event)) {
        gesture_ = Gesture::Boxing;
    }
    const QPointF grip = event->buttonDownScenePos(Qt::LeftButton);
    if (gesture_ == Gesture::Boxing)
        setBox(QRectF(grip, event->scenePos()).normalized() & boardRect());
    else if (gesture_ == Gesture::Dragging && marks_.selected.contains(board::cellUnder(grip)))
        setGlide(Glide{board::cellUnder(grip), event->scenePos() - grip});
}

void BattlefieldScene::mouseReleaseEvent(QGraphicsSceneMouseEvent* event)
{
    board::BoardScene::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton)
        return;
    const Gesture gesture = std::exchange(gesture_, Gesture::None);
    const Cell cell = board::cellUnder(event->scenePos());
    const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
    if (gesture == Gesture::Boxing) {
        war::CellSet boxed = shift ? marks_.selected : war::CellSet();
        for (const Cell each : view_.layout().cells()) {
            if (board::grownBy(box_, 1).intersects(board::grownBy(board::cellRect(each), -kOverhang)))
                boxed.insert(each);
        }
        setBox({});
        emit boxDrawn(boxed);
    } else if (gesture == Gesture::Dragging) {
        setGlide(std::nullopt);
        placeCursor(cell);
        if (board().contains(cell))
            emit dropped(cell);
    } else if (const Cell pressed = board::cellUnder(event->buttonDownScenePos(Qt::LeftButton));
               gesture == Gesture::OnGround && board().contains(pressed)) {
        if (shift)
            emit shiftClicked(pressed);
        else if (event->modifiers().testFlag(Qt::ControlModifier))
            emit controlClicked(pressed);
        else
            activate(pressed);
    }
}

// Only its edges are drawn, and a large box is mostly inside.
void BattlefieldScene::setBox(const QRectF& box)
{
    for (const QRectF& each : {std::exchange(box_, box), box}) {
        const QPolygonF corners(each);
        for (qsizetype side = 1; side < corners.size() && !each.isNull(); ++side)
            update(board::grownBy(QRectF(corners[side - 1], corners[side]).normalized(), 3));
    }
}

} // namespace gridfire::ui::war_view
