#include "ui/battleship/placement_scene.h"

#include "common/grid.h"
#include "ui/battleship/waters/sea_painter.h"

#include <QApplication>
#include <QGraphicsSceneMouseEvent>
#include <QWheelEvent>

namespace gridfire::ui::battleship_view {

PlacementScene::PlacementScene(const battleship::Rules& rules)
    : board::BoardScene(rules.board), handler_(rules), berths_(rules.fleet.size()), painted_{handler_.draft()}
{
    layOutDock();
    setSceneRect(sceneRect().united(dock_.adjusted(0, 0, 2, 2)));
    // A ship in hand can be carried anywhere in the view.
    const qreal reach = sceneRect().width() + sceneRect().height();
    addItem(
        new board::Layer(board::grownBy(sceneRect(), reach),
                         [this](QPainter& painter, const QRectF& exposed) { drawFleet(painter, exposed); }));

    connect(&handler_, &ShipHandler::handChanged, this, [this] {
        repaintChanges();
        emit cellsChanged();
    });
    connect(this, &board::BoardScene::cellActivated, this, &PlacementScene::takeOrPut);
    connect(this, &board::BoardScene::cellActivatedSecondary, this, &PlacementScene::rotate);
    connect(this, &board::BoardScene::cancelled, &handler_, &ShipHandler::letGo);
    connect(this, &board::BoardScene::cursorMoved, this, [this](Cell cell) {
        mouse_.reset();
        justPutDown_ = false;
        handler_.holdWithinBoard(cell);
    });
}

// Class by class. A big fleet is drawn smaller.
void PlacementScene::layOutDock()
{
    constexpr qreal kDockPadding = 14;
    constexpr qreal kBerthGap = 8;
    constexpr qreal kCaptionHeight = 24;
    const std::vector<ShipsOfClass> groups = shipsByClass(handler_.rules());
    const qreal quay = std::max(6, groups.front().length) * board::kCellSide + 2 * kBerthGap;
    qreal y = 0;
    for (const ShipsOfClass& group : groups) {
        captions_.emplace_back(QRectF(0, y, quay, kCaptionHeight), group.name);
        y += kCaptionHeight;
        qreal x = 0;
        for (const int slot : group.members) {
            const qreal length = group.length * board::kCellSide;
            if (x + length > quay) {
                x = 0;
                y += board::kCellSide + kBerthGap;
            }
            berths_[slot] = {x, y, length, board::kCellSide};
            x += length + kBerthGap;
        }
        y += board::kCellSide + kBerthGap;
    }

    const QRectF sea = boardRect();
    const qreal height = std::max(sea.height(), std::min(y + 2 * kDockPadding, sea.width()));
    const qreal scale = std::min(1.0, (height - 2 * kDockPadding) / y);
    dock_ = {sea.right() + board::kCellSide / 2, sea.top(), quay * scale + 2 * kDockPadding, height};
    const QTransform fit = QTransform::fromTranslate(dock_.left() + kDockPadding, dock_.top() + kDockPadding)
                               .scale(scale, scale);
    for (QRectF& place : berths_)
        place = fit.mapRect(place);
    for (auto& [place, text] : captions_)
        place = fit.mapRect(place);
}

std::optional<int> PlacementScene::slotInDockAt(QPointF point) const
{
    for (int slot = 0; slot < std::ssize(berths_); ++slot) {
        if (berths_[slot].contains(point))
            return slot;
    }
    return std::nullopt;
}

QString PlacementScene::describe(Cell cell) const
{
    const auto slot = battleship::slotAt(handler_.draft(), cell);
    return slot ? shipName(handler_.rules(), *slot) : tr("water");
}

void PlacementScene::takeOrPut(Cell cell)
{
    if (handler_.hand()) {
        justPutDown_ = handler_.putDown();
        return;
    }
    mouse_.reset();
    if (std::exchange(justPutDown_, false)) {
        // The cursor is still on the ship just placed, so the next one is offered where there is room.
        handler_.takeNextFromDock(cursorCell());
        const auto hand = handler_.hand();
        if (const auto room = hand ? handler_.nearestFit(hand->slot, hand->ship) : std::nullopt)
            moveCursor(room->origin);
    }
    if (!handler_.hand() && !handler_.pickUp(cell))
        handler_.takeNextFromDock(cell);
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

void PlacementScene::takeBackKey()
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
        if (!handler_.hand() && slotInDockAt(point))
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
    if (event->button() == Qt::RightButton || handler_.hand() || dock_.contains(event->scenePos()))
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
    const auto slot = slotInDockAt(point);
    if (!slot) {
        handler_.pickUp(board::cellUnder(point));
    } else if (!handler_.draft()[*slot]) {
        const int deck = static_cast<int>((point.x() - berth(*slot).left()) / berth(*slot).height());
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
    if (!dock_.contains(point)) {
        justPutDown_ = handler_.putDown();
        return justPutDown_;
    }
    handler_.returnToDock();
    return true;
}

void PlacementScene::repaintChanges()
{
    const auto& hand = handler_.hand();
    const auto inHand = handler_.slotInHand();
    const bool handsChanged = painted_.inHand != inHand;
    for (int slot = 0; slot < handler_.rules().shipCount(); ++slot) {
        const bool moved = painted_.draft[slot] != handler_.draft()[slot];
        if (moved || (handsChanged && (slot == inHand || slot == painted_.inHand)))
            update(berth(slot));
        if (!moved && !handsChanged && (slot == painted_.lastMoved) == (slot == handler_.lastMoved()))
            continue;
        // While a ship is in hand, the water around the others is dotted.
        const bool dotted = handsChanged && handler_.rules().contact == battleship::Contact::Apart;
        for (const auto& ship : {painted_.draft[slot], handler_.draft()[slot]}) {
            if (ship)
                update(board::grownBy(shipRect(*ship), dotted ? board::kCellSide : 0));
        }
    }
    const QRectF handArea = hand ? shipRect(hand->ship) | carriedRect() : QRectF();
    if (hand || painted_.inHand)
        update(painted_.handArea | handArea);
    painted_ = {handler_.draft(), inHand, handler_.lastMoved(), handArea};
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
    const kit::Theme& theme = kit::currentTheme();
    kit::drawBox(painter, dock_, 8, theme.panel, theme.border);
    const int size = std::max(1, qRound(captions_.front().first.height() * 0.6));
    for (const auto& [place, text] : captions_)
        kit::drawLetters(painter, place, text, theme.mutedText, size, false, Qt::AlignVCenter);
}

// Ships that are placed or in hand leave a faint trace.
void PlacementScene::drawDock(QPainter& painter) const
{
    const kit::Theme& theme = kit::currentTheme();
    const QColor water = theme.onPaper() ? kit::withAlpha(theme.accent, 0.1) : theme.shallowSea;
    for (int slot = 0; slot < std::ssize(berths_); ++slot) {
        const bool waiting = !handler_.draft()[slot] && slot != handler_.slotInHand();
        const QRectF& place = berths_[slot];
        // A square under each deck lets the length be counted.
        for (int deck = 0; waiting && deck < handler_.rules().fleet[slot]; ++deck) {
            const QRectF square(place.left() + deck * place.height(), place.top(), place.height(),
                                place.height());
            art().draw(painter, "quay", square,
                       [&](QPainter& canvas) { canvas.fillRect(board::grownBy(square, -0.5), water); });
        }
        SeaPainter(painter, art()).ship(shipArt(handler_.rules(), slot), place, waiting ? 1 : 0.16);
    }
}

void PlacementScene::drawFleet(QPainter& painter, const QRectF& exposed) const
{
    const battleship::Rules& rules = handler_.rules();
    const battleship::Draft& draft = handler_.draft();
    const auto inHand = handler_.slotInHand();
    if (exposed.intersects(dock_))
        drawDock(painter);

    SeaPainter sea(painter, art());
    Grid<bool> shaded(board());
    for (int slot = 0; slot < rules.shipCount(); ++slot) {
        if (!draft[slot])
            continue;
        if (!inHand && slot == handler_.lastMoved())
            sea.selection(shipRect(*draft[slot]));
        sea.ship(shipArt(rules, slot), shipRect(*draft[slot]), slot == inHand ? 0.25 : 1);
        if (!inHand || slot == inHand || rules.contact == battleship::Contact::Touch)
            continue;
        for (const Cell cell : draft[slot]->surroundings(board())) {
            if (!shaded[cell] && exposed.intersects(board::cellRect(cell)))
                sea.dotted(cell);
            shaded[cell] = true;
        }
    }
    if (!inHand)
        return;
    const QRectF place = shipRect(handler_.hand()->ship);
    if (place.intersects(boardRect()) && !(mouse_ && dock_.contains(*mouse_)))
        sea.ghost(place, !handler_.fault());
    sea.ship(shipArt(rules, *inHand), carriedRect(), 0.9);
}

} // namespace gridfire::ui::battleship_view
