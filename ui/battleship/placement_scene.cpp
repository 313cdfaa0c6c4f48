#include "ui/battleship/placement_scene.h"

#include "common/grid.h"
#include "ui/battleship/waters/sea_painter.h"
#include "ui/board/board_scene.h"

#include <QApplication>
#include <QGraphicsSceneMouseEvent>
#include <QPainter>
#include <QWheelEvent>

namespace gridfire::ui::battleship_view {

PlacementScene::PlacementScene(const battleship::Rules& rules)
    : board::BoardScene(rules.board), handler_(rules), dock_(rules, boardRect()), painted_{handler_.draft()}
{
    setSceneRect(sceneRect().united(dock_.area().adjusted(0, 0, 2, 2)));
    // A ship in hand can be carried anywhere in the view.
    const qreal reach = sceneRect().width() + sceneRect().height();
    addItem(new board::Layer(sceneRect().adjusted(-reach, -reach, reach, reach),
                             [this](QPainter& painter, const QRectF& exposed) {
                                 drawFleet(painter, exposed);
                                 drawHand(painter);
                             }));

    connect(&handler_, &ShipHandler::handChanged, this, [this] {
        repaintChanges();
        emit cellsChanged();
    });
    connect(this, &board::BoardScene::cursorMoved, this, [this](Cell cell) {
        mouse_.reset();
        justPutDown_ = false;
        handler_.holdWithinBoard(cell);
    });
}

QString PlacementScene::describe(Cell cell) const
{
    const auto slot = battleship::slotAt(handler_.draft(), cell);
    return slot ? shipName(handler_.rules(), *slot) : tr("water");
}

void PlacementScene::activate(Cell cell)
{
    if (handler_.hand()) {
        justPutDown_ = handler_.putDown();
        return;
    }
    mouse_.reset();
    if (std::exchange(justPutDown_, false) && takeNextShip())
        return;
    if (!handler_.pickUp(cell))
        handler_.takeNextFromDock(cell);
}

// The cursor is still on the ship just placed, so the next one is offered where there is room.
bool PlacementScene::takeNextShip()
{
    handler_.takeNextFromDock(cursorCell());
    const auto hand = handler_.hand();
    if (const auto room = hand ? handler_.nearestFit(hand->slot, hand->ship) : std::nullopt)
        moveCursor(room->origin);
    return hand.has_value();
}

void PlacementScene::turnCurrentShip()
{
    if (handler_.hand()) {
        rotate(std::nullopt);
    } else if (const auto slot = handler_.lastMoved()) {
        const battleship::Ship ship = *handler_.draft()[*slot];
        rotate(ship.origin + ship.step() * ((ship.length - 1) / 2));
    }
}

void PlacementScene::activateSecondary(Cell cell)
{
    rotate(cell);
}

void PlacementScene::cancel()
{
    handler_.letGo();
}

bool PlacementScene::handleKey(Qt::Key key)
{
    switch (key) {
    case Qt::Key_R:
        beforeRotating_ = {handler_.draft(), handler_.hand().has_value()};
        rotate(pointedCell().value_or(cursorCell()));
        return true;
    case Qt::Key_PageDown:
    case Qt::Key_PageUp:
        mouse_.reset();
        handler_.takeNextFromDock(cursorCell(), key == Qt::Key_PageDown ? 1 : -1);
        return true;
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        if (handler_.hand() || handler_.pickUp(cursorCell()))
            handler_.returnToDock();
        return true;
    default: return false;
    }
}

void PlacementScene::takeBackKey(Qt::Key /*key*/)
{
    if (beforeRotating_.held)
        rotate(std::nullopt);
    else if (beforeRotating_.draft != handler_.draft())
        emit handler_.draftProposed(beforeRotating_.draft);
}

void PlacementScene::rotate(std::optional<Cell> cell)
{
    if (!handler_.hand()) {
        if (cell)
            handler_.rotatePlaced(*cell);
    } else if (mouse_) {
        handler_.rotateHeld();
    } else {
        // The keyboard keeps its grip, so that a typed cell is always the same end of the ship.
        handler_.turnHeldAround(cursorCell());
    }
}

void PlacementScene::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    event->accept();
    const QPointF point = event->scenePos();
    followMouse(point);
    if (event->button() == Qt::RightButton) {
        if (!handler_.hand() && dock_.slotAt(point))
            grab(point);
        rotate(board::cellUnder(point));
    } else if (event->button() == Qt::LeftButton && handler_.hand()) {
        drop(point);
    } else if (event->button() == Qt::LeftButton) {
        grab(point);
        dragFrom_ = event->screenPos();
    }
}

void PlacementScene::mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event)
{
    event->accept();
    // Only a double click that has just put a ship down is cut short: it would pick the ship up again.
    if (event->button() == Qt::RightButton || handler_.hand() || dock_.area().contains(event->scenePos()))
        mousePressEvent(event);
}

void PlacementScene::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    followMouse(event->scenePos());
}

// A click without a drag turns a placed ship. Any other stays in hand until the next click.
void PlacementScene::mouseReleaseEvent(QGraphicsSceneMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const auto from = std::exchange(dragFrom_, std::nullopt);
    const auto hand = handler_.hand();
    if (!from || !hand)
        return;
    if ((event->screenPos() - *from).manhattanLength() < QApplication::startDragDistance()) {
        if (const auto placed = handler_.draft()[hand->slot]; placed && placed->length > 1) {
            handler_.letGo();
            handler_.rotatePlaced(placed->origin + placed->step() * hand->deck);
        }
        return;
    }
    followMouse(event->scenePos());
    if (!drop(event->scenePos()))
        handler_.letGo();
}

// A touchpad sends a notch of the wheel in many small parts.
void PlacementScene::wheelEvent(QGraphicsSceneWheelEvent* event)
{
    event->accept();
    wheelTravel_ += event->delta();
    if (std::abs(wheelTravel_) >= QWheelEvent::DefaultDeltasPerStep) {
        wheelTravel_ = 0;
        rotate(board::cellUnder(event->scenePos()));
    }
}

void PlacementScene::grab(QPointF point)
{
    const auto slot = dock_.slotAt(point);
    if (!slot) {
        handler_.pickUp(board::cellUnder(point));
    } else if (!handler_.draft()[*slot]) {
        const QRectF& berth = dock_.berth(*slot);
        const int deck = static_cast<int>((point.x() - berth.left()) / berth.height());
        handler_.takeFromDock(*slot, std::min(deck, handler_.rules().fleet[*slot] - 1),
                              board::cellUnder(point));
    }
}

void PlacementScene::followMouse(QPointF point)
{
    mouse_ = point;
    pointAt(board::cellUnder(point));
    handler_.holdOver(board::cellUnder(point));
    repaintChanges();
}

bool PlacementScene::drop(QPointF point)
{
    if (!dock_.area().contains(point)) {
        justPutDown_ = handler_.putDown();
        return justPutDown_;
    }
    handler_.returnToDock();
    return true;
}

void PlacementScene::repaintChanges()
{
    const auto& hand = handler_.hand();
    const auto inHand = hand ? std::optional(hand->slot) : std::nullopt;
    const bool handsChanged = painted_.inHand != inHand;
    for (int slot = 0; slot < handler_.rules().shipCount(); ++slot) {
        const bool moved = painted_.draft[slot] != handler_.draft()[slot];
        if (moved || (handsChanged && (slot == inHand || slot == painted_.inHand)))
            update(dock_.berth(slot));
        // While a ship is in hand, the water around the others is dotted.
        if (moved || handsChanged || (slot == painted_.lastMoved) != (slot == handler_.lastMoved()))
            repaintShip(slot, handsChanged && handler_.rules().contact == battleship::Contact::Apart);
    }
    const QRectF handArea = hand ? shipRect(hand->ship) | carriedRect() : QRectF();
    if (hand || painted_.inHand)
        update(painted_.handArea | handArea);
    painted_ = {handler_.draft(), inHand, handler_.lastMoved(), handArea};
}

/// Where it was, and where it is.
void PlacementScene::repaintShip(int slot, bool withSurroundings)
{
    for (const auto& ship : {painted_.draft[slot], handler_.draft()[slot]}) {
        if (ship)
            update(board::grownBy(shipRect(*ship), withSurroundings ? board::kCellSide : 0));
    }
}

QRectF PlacementScene::carriedRect() const
{
    const ShipHandler::Hand& hand = *handler_.hand();
    const QRectF place = shipRect(hand.ship);
    return mouse_ ? place.translated(*mouse_ - board::cellRect(hand.heldCell()).center()) : place;
}

void PlacementScene::drawGround(QPainter& painter)
{
    SeaPainter(painter, art()).sea(boardRect());
    dock_.drawQuay(painter);
}

void PlacementScene::drawFleet(QPainter& painter, const QRectF& exposed) const
{
    const battleship::Rules& rules = handler_.rules();
    const battleship::Draft& draft = handler_.draft();
    const auto inHand = handler_.hand() ? std::optional(handler_.hand()->slot) : std::nullopt;
    if (exposed.intersects(dock_.area()))
        dock_.drawShips(painter, art(), draft, inHand);

    SeaPainter sea(painter, art());
    Grid<bool> shaded(board());
    for (int slot = 0; slot < rules.shipCount(); ++slot) {
        if (!draft[slot])
            continue;
        if (!inHand && slot == handler_.lastMoved())
            sea.selection(shipRect(*draft[slot]));
        sea.ship(shipClassOf(rules, slot), shipRect(*draft[slot]), slot == inHand ? 0.25 : 1);
        if (!inHand || slot == inHand || rules.contact == battleship::Contact::Touch)
            continue;
        for (const Cell cell : draft[slot]->surroundings(board())) {
            if (!shaded[cell] && exposed.intersects(board::cellRect(cell)))
                sea.dotted(cell);
            shaded[cell] = true;
        }
    }
}

void PlacementScene::drawHand(QPainter& painter) const
{
    const auto& hand = handler_.hand();
    if (!hand)
        return;
    SeaPainter sea(painter, art());
    const QRectF place = shipRect(hand->ship);
    if (place.intersects(boardRect()) && !(mouse_ && dock_.area().contains(*mouse_)))
        sea.ghost(place, !handler_.fault());
    sea.ship(shipClassOf(handler_.rules(), hand->slot), carriedRect(), 0.9);
}

} // namespace gridfire::ui::battleship_view
