#include "ui/war/editor/editor_scene.h"

#include "ui/war/maps/maps.h"

#include <QGraphicsSceneMouseEvent>

#include <cmath>

namespace gridfire::ui::editor {

EditorScene::EditorScene(BoardSize size, const kit::Preferences& preferences, Palette& brushes)
    : BattlefieldScene(size, preferences), brushes_(brushes)
{
    addItem(new board::Layer(sceneRect(), [this](QPainter& painter, const QRectF& /*exposed*/) {
        paintAttacks(painter);
        paintFaults(painter);
        paintPointer(painter);
    }));
    connect(this, &BoardScene::pointedCellChanged, this, &EditorScene::updatePointer);
    connect(&brushes, &Palette::changed, this, &EditorScene::updatePointer);
}

void EditorScene::present(const storage::MapFile& map, std::vector<Complaint> complaints)
{
    complaints_ = std::move(complaints);
    const war::Observation view = maps::overviewOf(map, map.ownSeat());
    // In a game these never change, so the battlefield does not watch them.
    const bool moved = view.layout() != observation().layout() || view.extras != observation().extras;
    setObservation(view);
    if (moved)
        emit groundChanged();
    update();
}

void EditorScene::setAttacks(const war::PerCell<int>& attacks)
{
    attacks_ = attacks;
    update();
    emit cellsChanged();
}

QString EditorScene::describe(Cell cell) const
{
    QStringList facts{BattlefieldScene::describe(cell)};
    if (attacks_[cell] > 0)
        facts << tr("attacked %n time(s)", nullptr, attacks_[cell]);
    for (const Complaint& complaint : complaints_) {
        if (complaint.cells.contains(cell))
            facts << complaint.text;
    }
    return facts.join(", ");
}

bool EditorScene::handleKey(Qt::Key key)
{
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        emit cellActivatedSecondary(cursorCell());
        return true;
    }
    brushes_.chooseByKey(key);
    return key >= Qt::Key_1 && key <= Qt::Key_Z;
}

void EditorScene::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    const Cell cell = board::cellUnder(event->scenePos());
    if (board().contains(cell) && event->button() != Qt::MiddleButton)
        strokeEnd_ = cell;
    BoardScene::mousePressEvent(event); // NOLINT(bugprone-parent-virtual-call): no unit is given orders here.
}

// Step by step, so that a quick stroke leaves no gaps and a road holds together.
void EditorScene::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    const Cell under = board::cellUnder(event->scenePos());
    const Cell goal{std::clamp(under.x, 0, board().width - 1), std::clamp(under.y, 0, board().height - 1)};
    pointAt(under);
    while (strokeEnd_ && strokeEnd_ != goal && event->buttons() != Qt::NoButton) {
        const Cell way = goal - *strokeEnd_;
        const bool across = std::abs(way.x) >= std::abs(way.y);
        strokeEnd_ =
            *strokeEnd_ + (across ? Cell{std::clamp(way.x, -1, 1), 0} : Cell{0, std::clamp(way.y, -1, 1)});
        emit draggedOver(*strokeEnd_);
    }
}

void EditorScene::updatePointer()
{
    for (const std::optional<Cell> cell : {std::exchange(pointer_, pointedCell()), pointedCell()}) {
        if (!cell)
            continue;
        update(board::grownBy(board::cellRect(*cell), 2));
        update(board::grownBy(board::cellRect(observation().layout().mirrored(*cell)), 2));
    }
}

// A disc's area is its share of the attacks, which reads without colour too.
void EditorScene::paintAttacks(QPainter& painter) const
{
    const war::CellSet cells = observation().layout().cells();
    const int most = attacks_[bestCell(cells, [this](Cell cell) { return attacks_[cell]; })];
    painter.setPen(QPen(war_view::fieldColours().halo, 0.8));
    painter.setBrush(kit::withAlpha(war_view::fieldColours().threat, 0.6));
    for (const Cell cell : cells) {
        const qreal radius = 18 * std::sqrt(attacks_[cell] / std::max<qreal>(most, 1));
        if (radius > 2)
            painter.drawEllipse(war_view::middleOf(cell), radius, radius);
    }
}

void EditorScene::paintFaults(QPainter& painter) const
{
    constexpr int kMostFlagged = 6;
    for (const Complaint& complaint : complaints_) {
        const QColor ink = complaint.fatal ? war_view::fieldColours().enemy : war_view::fieldColours().gold;
        for (const Cell cell : complaint.cells) {
            const QRectF square = board::cellRect(cell);
            war_view::paintHatching(painter, square, QPen(kit::withAlpha(ink, 0.6), 1.5), 10);
            if (complaint.cells.size() <= kMostFlagged || cell == complaint.cells.front())
                war_view::paintBadge(painter, art(), square.topRight() + QPointF(-8, 9), "!", ink, 10);
        }
    }
}

void EditorScene::paintPointer(QPainter& painter) const
{
    if (!pointer_)
        return;
    if (!strokeEnd_ && !cursorShown()) {
        painter.setOpacity(0.65);
        paintBrush(painter, board::grownBy(board::cellRect(*pointer_), -4), brushes_.brush(), art());
        painter.setOpacity(1);
    }
    const auto frame = [&](Cell cell, Qt::PenStyle style) {
        kit::drawBox(painter, board::grownBy(board::cellRect(cell), -1), 4, Qt::NoBrush,
                     QPen(war_view::fieldColours().own, 2, style));
    };
    frame(*pointer_, Qt::SolidLine);
    if (brushes_.mirrored() && !std::holds_alternative<war::GoalBrush>(brushes_.brush()))
        frame(observation().layout().mirrored(*pointer_), Qt::DotLine);
}

} // namespace gridfire::ui::editor
