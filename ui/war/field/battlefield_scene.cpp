#include "ui/war/field/battlefield_scene.h"

#include "ui/board/cell_names.h"
#include "ui/board/layer.h"
#include "ui/war/field/changed_cells.h"
#include "ui/war/field/field_colours.h"
#include "ui/war/field/strokes.h"
#include "ui/war/field/war_settings.h"
#include "ui/war/words/descriptions.h"

#include <QPainter>

namespace gridfire::ui::war_view {

BattlefieldScene::BattlefieldScene(BoardSize map, const kit::Preferences& preferences)
    : board::BoardScene(map)
{
    addItem(new board::Layer(sceneRect(), [this](QPainter& painter, const QRectF& exposed) {
        for (const auto paint :
             {paintGroundMarks, paintPieces, paintVillageFlags, paintOrderMarks, paintCombatMarks})
            paint(painter, picture(exposed));
        if (!box_.isNull())
            paintLine(painter, box_, QPen(fieldColours().own, 1.5));
    }));
    connect(&glideAnimation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& offset) {
        if (glide_)
            setGlide(Glide{glide_->cell, offset.toPointF()});
    });
    connect(&preferences, &kit::Preferences::changed, this, [this, &preferences] { follow(preferences); });
    follow(preferences);
}

void BattlefieldScene::setObservation(const war::Observation& view)
{
    glideAnimation_.stop();
    setGlide(std::nullopt);
    // At once, since not even a frame may show one side what the other has scouted.
    if (view.seat != view_.seat)
        refreshGround();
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
void BattlefieldScene::repaintCells(const war::CellSet& cells)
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
    setGlide(Glide{to, offset});
    glideAnimation_.start();
}

QString BattlefieldScene::describe(Cell cell) const
{
    QStringList facts{describeCell(view_, cell)};
    if (marks_.selected.contains(cell))
        facts << tr("selected");
    if (marks_.muster == cell)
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
    if (marks_.targets.contains(cell))
        facts << tr("target");
    if (marks_.threatened.contains(cell))
        facts << tr("threatened");
    if (marks_.attack && marks_.attack->attack.target == cell)
        facts << describePreview(*marks_.attack);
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

void BattlefieldScene::drawGround(QPainter& painter)
{
    paintGround(painter, picture(painter.hasClipping() ? painter.clipBoundingRect() : boardRect()));
}

QColor BattlefieldScene::gridColour() const
{
    return fieldColours().grid;
}

} // namespace gridfire::ui::war_view
