#include "ui/war/field/battlefield_scene.h"

#include "ui/board/cell_names.h"

#include <QApplication>
#include <QGraphicsSceneMouseEvent>
#include <QTimer>

namespace gridfire::ui::war_view {
namespace {

bool hasLeftItsCell(const QGraphicsSceneMouseEvent& event)
{
    const QPoint travel = event.screenPos() - event.buttonDownScreenPos(Qt::LeftButton);
    return board::cellUnder(event.buttonDownScenePos(Qt::LeftButton)) != board::cellUnder(event.scenePos()) &&
           travel.manhattanLength() >= QApplication::startDragDistance();
}

} // namespace

BattlefieldScene::BattlefieldScene(BoardSize map, const kit::Preferences& preferences)
    : board::BoardScene(map)
{
    addItem(new board::Layer(sceneRect(), [this](QPainter& painter, const QRectF& exposed) {
        for (const auto paint : {paintGroundMarks, paintVillageFlags, paintOrderMarks})
            paint(painter, picture(exposed));
        paintCursor(painter, exposed);
        paintPieces(painter, picture(exposed));
        if (!box_.isNull())
            paintLine(painter, box_, QPen(fieldColours().own, 1.5));
    }));
    connect(&glideAnimation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& offset) {
        if (glide_)
            setGlide(Glide{glide_->cell, offset.toPointF()});
    });
    const auto follow = [this, &preferences] {
        const Lettering lettering =
            preferences.get(kSymbolsSetting) ? Lettering::Symbols : Lettering::Pictures;
        if (std::exchange(lettering_, lettering) != lettering)
            emit groundChanged();
    };
    connect(&preferences, &kit::Preferences::changed, this, follow);
    // Once the keys have moved the pointer away, the side that the mouse chose is forgotten.
    connect(this, &BoardScene::pointedCellChanged, this, [this] {
        if (pointedCell() != sideOf_)
            sideOf_.reset();
    });
    follow();
}

void BattlefieldScene::setObservation(const war::Observation& view)
{
    glideAnimation_.stop();
    setGlide(std::nullopt);
    // At once, since not even a frame may show one side what the other has scouted.
    if (view.seat != view_.seat)
        emit groundChanged();
    for (const Cell cell : changedGround(view_, view))
        emit groundChangedAt(cell);
    repaintCells(changedPieces(view_, view));
    view_ = view;
    emit cellsChanged();
}

void BattlefieldScene::setMarks(Marks marks)
{
    repaintCells(changedMarks(marks_, marks));
    marks_ = std::move(marks);
    emit cellsChanged();
}

// A row at a time, since a region of many small parts is slow to paint.
void BattlefieldScene::repaintCells(const CellSet& cells)
{
    QRectF run;
    for (const Cell cell : cells) {
        if (!run.isNull() && run.top() != board::cellRect(cell).top())
            update(board::grownBy(std::exchange(run, {}), kOverhang));
        run |= board::cellRect(cell);
    }
    if (!run.isNull())
        update(board::grownBy(run, kOverhang));
}

void BattlefieldScene::setGlide(std::optional<Glide> glide)
{
    for (const std::optional<Glide>& each : {std::exchange(glide_, glide), glide}) {
        if (!each)
            continue;
        update(board::cellRect(each->cell));
        update(board::grownBy(board::cellRect(each->cell).translated(each->offset), 2));
    }
}

void BattlefieldScene::glide(Cell from, Cell to, std::chrono::milliseconds duration)
{
    const QPointF offset = board::cellRect(from).topLeft() - board::cellRect(to).topLeft();
    glideAnimation_.stop();
    glideAnimation_.setStartValue(offset);
    glideAnimation_.setEndValue(QPointF());
    glideAnimation_.setDuration(static_cast<int>(duration.count()));
    setGlide(Glide{to, offset});
    glideAnimation_.start();
}

QString BattlefieldScene::describe(Cell cell) const
{
    QStringList facts{describeCell(view_, cell)};
    if (marks_.selected.contains(cell))
        facts << tr("selected");
    if (marks_.buildCell == cell)
        facts << tr("the next unit is built here");
    if (marks_.sites.contains(cell))
        facts << tr("free to build on");
    for (const StandingOrderMark& order : marks_.standingOrders) {
        if (order.way.from == cell)
            facts << (order.kind == war::OrderKind::Advance ? tr("advancing to %1") : tr("marching to %1"))
                         .arg(board::cellName(order.flag));
    }
    if (marks_.rallyFlag == cell)
        facts << tr("rally flag");
    if (marks_.fieldOfFire.contains(cell))
        facts << tr("in the field of fire");
    if (marks_.reachable.contains(cell))
        facts << tr("in reach");
    if (marks_.sight.contains(cell))
        facts << tr("would come into sight");
    if (marks_.targets.contains(cell))
        facts << tr("target");
    if (marks_.threatened.contains(cell))
        facts << tr("threatened");
    if (marks_.attack && marks_.attack->attack.target == cell) {
        if (marks_.route)
            facts << tr("attack from %1").arg(board::cellName(marks_.attack->attack.from));
        facts << describePreview(*marks_.attack);
    }
    for (const war::AttackPreview& preview : marks_.volley) {
        if (preview.attack.from == cell)
            facts << tr("will fire at %1").arg(board::cellName(preview.attack.target));
    }
    return facts.join(", ");
}

FieldPicture BattlefieldScene::picture(const QRectF& exposed) const
{
    return {view_, marks_, art(), lettering_, glide_, exposed};
}

// On a large screen a picture takes milliseconds to make, and a turn can need a dozen new ones at once. So
// they are made beforehand, one to a frame.
void BattlefieldScene::prepareArtAt(qreal zoom)
{
    constexpr qreal kLargeZoom = 2.5;
    delete std::exchange(preparing_, new QTimer(this));
    preparing_->callOnTimeout([this, zoom, left = slowPictures(view_.rules, art())]() mutable {
        QPixmap nowhere(1, 1);
        QPainter painter(&nowhere);
        painter.scale(zoom, zoom);
        left.front()(painter);
        left.erase(left.begin());
        if (left.empty())
            preparing_->stop();
    });
    if (zoom >= kLargeZoom)
        preparing_->start(std::chrono::milliseconds(16));
}

void BattlefieldScene::drawGround(QPainter& painter)
{
    if (painter.clipBoundingRect().contains(boardRect())) // The size or the theme is new.
        prepareArtAt(painter.deviceTransform().m11());
    paintGround(painter, picture(painter.hasClipping() ? painter.clipBoundingRect() : boardRect()));
}

void BattlefieldScene::followMouse(QPointF point)
{
    constexpr qreal kMiddle = board::kCellSide / 5;
    const Cell cell = board::cellUnder(point);
    const QPointF offset = point - middleOf(cell);
    Cell side;
    if (view_.holdsEnemy(cell) && std::max(std::abs(offset.x()), std::abs(offset.y())) > kMiddle)
        side = std::abs(offset.x()) > std::abs(offset.y()) ? Cell{offset.x() < 0 ? -1 : 1, 0}
                                                           : Cell{0, offset.y() < 0 ? -1 : 1};
    sideOf_ = cell;
    if (std::exchange(side_, side) != side && pointedCell() == cell)
        emit pointedSideChanged();
}

void BattlefieldScene::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    followMouse(event->scenePos());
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
    board::BoardScene::mouseDoubleClickEvent(event);
    if (pressedOnUnit_ && event->button() == Qt::LeftButton)
        emit unitDoubleClicked(cursorCell());
}

void BattlefieldScene::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    followMouse(event->scenePos());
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
        CellSet boxed = shift ? marks_.selected : CellSet();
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
            emit cellActivated(pressed);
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
