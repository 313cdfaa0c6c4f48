#include "ui/war/field/battlefield_scene.h"

#include "ui/board/layer.h"
#include "ui/board/names/cell_names.h"
#include "ui/war/field/war_settings.h"
#include "ui/war/words/descriptions.h"

#include <QApplication>
#include <QGraphicsSceneMouseEvent>
#include <QPainter>

namespace gridfire::ui::war_view {

BattlefieldScene::BattlefieldScene(BoardSize map, const kit::Preferences& preferences)
    : board::BoardScene(map)
{
    addItem(new board::Layer(sceneRect(), [this](QPainter& painter, const QRectF& exposed) {
        paintGroundMarks(painter, picture(exposed));
        paintPieces(painter, picture(exposed));
        paintVillageFlags(painter, picture(exposed));
        paintCombatMarks(painter, picture(exposed));
    }));
    connect(&glideAnimation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& offset) {
        if (!glide_)
            return;
        glide_->offset = offset.toPointF();
        update(board::cellRect(glide_->cell)
                   .adjusted(-board::kCellSide, -board::kCellSide, board::kCellSide, board::kCellSide));
    });
    connect(&preferences, &kit::Preferences::changed, this, [this, &preferences] { follow(preferences); });
    follow(preferences);
}

void BattlefieldScene::setObservation(const war::Observation& view)
{
    glideAnimation_.stop();
    glide_.reset();
    if (view.chart != view_.chart || view.watched != view_.watched || view.extras != view_.extras ||
        view.villages != view_.villages)
        refreshGround();
    view_ = view;
    update();
    emit cellsChanged();
}

void BattlefieldScene::setMarks(Marks marks)
{
    marks_ = std::move(marks);
    update();
    emit cellsChanged();
}

void BattlefieldScene::follow(const kit::Preferences& preferences)
{
    const Lettering lettering = preferences.get(kSymbolsSetting) ? Lettering::Symbols : Lettering::Pictures;
    if (std::exchange(lettering_, lettering) != lettering)
        refreshGround();
}

void BattlefieldScene::glide(Cell from, Cell to, std::chrono::milliseconds duration)
{
    const QPointF offset = board::cellRect(from).topLeft() - board::cellRect(to).topLeft();
    glideAnimation_.stop();
    glideAnimation_.setStartValue(offset);
    glideAnimation_.setEndValue(QPointF());
    glideAnimation_.setDuration(static_cast<int>(duration.count()));
    glide_ = Glide{to, offset};
    glideAnimation_.start();
}

QString BattlefieldScene::describe(Cell cell) const
{
    QStringList facts{describeCell(view_, cell)};
    if (marks_.selected == cell)
        facts << tr("selected");
    if (marks_.muster == cell)
        facts << tr("the next unit is built here");
    if (marks_.sites.contains(cell))
        facts << tr("free to build on");
    for (const StandingOrderMark& order : marks_.standingOrders) {
        if (order.way.from == cell)
            facts << tr("marching to %1").arg(board::cellName(order.flag));
    }
    if (marks_.reachable.contains(cell))
        facts << tr("in reach");
    if (marks_.targets.contains(cell))
        facts << tr("target");
    if (marks_.threatened.contains(cell))
        facts << tr("threatened");
    if (marks_.attack && marks_.attack->attack.target == cell)
        facts << describePreview(*marks_.attack);
    return facts.join(", ");
}

void BattlefieldScene::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    board::BoardScene::mouseMoveEvent(event);
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const QPointF grip = event->buttonDownScenePos(Qt::LeftButton);
    const Cell from = board::cellUnder(grip);
    const QPoint travel = event->screenPos() - event->buttonDownScreenPos(Qt::LeftButton);
    if (!draggedFrom_ && from != board::cellUnder(event->scenePos()) &&
        travel.manhattanLength() >= QApplication::startDragDistance()) {
        draggedFrom_ = from;
        emit dragBegan();
    }
    if (draggedFrom_ && draggedFrom_ == marks_.selected) {
        glide_ = Glide{from, event->scenePos() - grip};
        update();
    }
}

void BattlefieldScene::mouseReleaseEvent(QGraphicsSceneMouseEvent* event)
{
    board::BoardScene::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton || !std::exchange(draggedFrom_, std::nullopt))
        return;
    glide_.reset();
    update();
    if (const Cell cell = board::cellUnder(event->scenePos()); board().contains(cell)) {
        placeCursor(cell);
        emit dropped(cell);
    }
}

FieldPicture BattlefieldScene::picture(const QRectF& exposed) const
{
    return {view_, marks_, art(), lettering_, glide_, exposed};
}

void BattlefieldScene::drawGround(QPainter& painter)
{
    // The view draws over the picture it has kept, where smoothed edges would build up.
    painter.fillRect(sceneRect(), kit::currentTheme().window);
    paintGround(painter, picture(boardRect()));
    paintVillages(painter, picture(boardRect()));
}

} // namespace gridfire::ui::war_view
