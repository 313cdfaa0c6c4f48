#include "ui/war/editor/fairness_bar.h"
#include "ui/war/editor/palette.h"
#include "ui/war/field/battlefield_scene.h"
#include "ui/war/maps/maps.h"

#include <QGraphicsSceneMouseEvent>

#include <cmath>

namespace gridfire::ui::editor {
namespace {

/// The palette's brush, for the seat that it means on this map.
war::Brush seated(war::Brush brush, Seat own)
{
    std::visit(
        [own](auto& each) {
            if constexpr (requires { each.seat; })
                each.seat = each.seat == Seat::First ? own : opponentOf(own);
        },
        brush);
    return brush;
}

class EditorScene : public war_view::BattlefieldScene {
    Q_DECLARE_TR_FUNCTIONS(EditorScene)

public:
    EditorScene(MapDocument& document, Palette& brushes, const FairnessBar& fairness,
                const kit::Preferences& preferences)
        : BattlefieldScene(document.map().setup.map.layout.size, preferences), document_(document),
          brushes_(brushes), attacks_(fairness.results().attacks)
    {
        addItem(new board::Layer(sceneRect(), [this](QPainter& painter, const QRectF& /*exposed*/) {
            paintAttacks(painter);
            paintFaults(painter);
            paintPointer(painter);
        }));
        connect(this, &BoardScene::cellActivated, this, [this](Cell cell) { beginStroke(cell, false); });
        connect(this, &BoardScene::cellActivatedSecondary, this,
                [this](Cell cell) { beginStroke(cell, true); });
        connect(this, &BoardScene::pointedCellChanged, this, &EditorScene::updatePointer);
        connect(&brushes, &Palette::changed, this, &EditorScene::updatePointer);
        connect(&document, &MapDocument::changed, this, &EditorScene::showMap);
        connect(&fairness, &QProgressBar::valueChanged, this, [this] {
            update();
            emit cellsChanged();
        });
        showMap();
    }

    QString describe(Cell cell) const override
    {
        QStringList facts{BattlefieldScene::describe(cell)};
        if (attacks_[cell] > 0)
            facts << tr("attacked %n time(s)", nullptr, attacks_[cell]);
        for (const Complaint& complaint : document_.complaints()) {
            if (complaint.cells.contains(cell))
                facts << complaint.text;
        }
        return facts.join(", ");
    }

    bool handleKey(Qt::Key key) override
    {
        if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
            emit cellActivatedSecondary(cursorCell());
            return true;
        }
        brushes_.chooseByKey(key);
        return key >= Qt::Key_1 && key <= Qt::Key_Z;
    }

    void takeBackKey() override { brushes_.takeBackKey(); }

protected:
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override
    {
        const Cell cell = board::cellUnder(event->scenePos());
        if (board().contains(cell) && event->button() != Qt::MiddleButton)
            strokeEnd_ = cell;
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): no unit is given orders here.
        BoardScene::mousePressEvent(event);
    }

    // Step by step, so that a quick stroke leaves no gaps and a road holds together.
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override
    {
        const Cell under = board::cellUnder(event->scenePos());
        const Cell goal{std::clamp(under.x, 0, board().width - 1),
                        std::clamp(under.y, 0, board().height - 1)};
        pointAt(under);
        while (strokeEnd_ && strokeEnd_ != goal && event->buttons() != Qt::NoButton) {
            const Cell way = goal - *strokeEnd_;
            const bool across = std::abs(way.x) >= std::abs(way.y);
            strokeEnd_ = *strokeEnd_ +
                         (across ? Cell{std::clamp(way.x, -1, 1), 0} : Cell{0, std::clamp(way.y, -1, 1)});
            continueStroke(*strokeEnd_);
        }
    }

    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override { mousePressEvent(event); }
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* /*event*/) override { strokeEnd_.reset(); }

private:
    void showMap()
    {
        stroke_.reset();
        const war::Observation view = maps::overviewOf(document_.map(), document_.map().ownSeat());
        // In a game these never change, so the battlefield does not watch them.
        const bool moved = view.layout() != observation().layout() || view.extras != observation().extras;
        setObservation(view);
        if (moved)
            emit groundChanged();
        update();
    }

    void beginStroke(Cell cell, bool erasing)
    {
        beforeStroke_ = document_.map().setup;
        stroke_ = seated(brushes_.brush(), document_.map().ownSeat());
        if (auto* mark = std::get_if<war::GoalBrush>(&*stroke_))
            mark->marks =
                !erasing && !beforeStroke_.scenario->sides[mark->seat].goals[mark->goal].cells.contains(cell);
        else if (erasing)
            stroke_ = war::Eraser{};
        document_.endStep();
        continueStroke(cell);
    }

    void continueStroke(Cell cell)
    {
        if (!stroke_)
            return;
        const war::Brush brush = *stroke_;
        document_.edit(
            [&](storage::MapFile& map) {
                // A base would otherwise leave a trail of cleared ground.
                if (std::holds_alternative<war::BaseBrush>(brush))
                    map.setup.map = beforeStroke_.map;
                paint(map.setup, cell, brush, brushes_.mirrored());
            },
            this);
        stroke_ = brush;
    }

    void updatePointer()
    {
        for (const std::optional<Cell> cell : {std::exchange(pointer_, pointedCell()), pointedCell()}) {
            if (!cell)
                continue;
            update(board::grownBy(board::cellRect(*cell), 2));
            update(board::grownBy(board::cellRect(observation().layout().mirrored(*cell)), 2));
        }
    }

    // A disc's area is its share of the attacks, which reads without colour too.
    void paintAttacks(QPainter& painter) const
    {
        const CellSet cells = observation().layout().cells();
        const int most = attacks_[bestCell(cells, [this](Cell cell) { return attacks_[cell]; })];
        painter.setPen(QPen(war_view::fieldColours().halo, 0.8));
        painter.setBrush(kit::withAlpha(war_view::fieldColours().threat, 0.6));
        for (const Cell cell : cells) {
            const qreal radius = 18 * std::sqrt(attacks_[cell] / std::max<qreal>(most, 1));
            if (radius > 2)
                painter.drawEllipse(war_view::middleOf(cell), radius, radius);
        }
    }

    void paintFaults(QPainter& painter) const
    {
        constexpr int kMostFlagged = 6;
        for (const Complaint& complaint : document_.complaints()) {
            const QColor ink =
                complaint.fatal ? war_view::fieldColours().enemy : war_view::fieldColours().gold;
            for (const Cell cell : complaint.cells) {
                const QRectF square = board::cellRect(cell);
                war_view::paintHatching(painter, square, QPen(kit::withAlpha(ink, 0.6), 1.5), 10);
                if (complaint.cells.size() <= kMostFlagged || cell == complaint.cells.front())
                    war_view::paintBadge(painter, art(), square.topRight() + QPointF(-8, 9), "!", ink, 10);
            }
        }
    }

    void paintPointer(QPainter& painter) const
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

    MapDocument& document_;
    Palette& brushes_;
    const war::PerCell<int>& attacks_;
    std::optional<war::Brush> stroke_; ///< Any other change, such as an undo, ends it.
    war::Setup beforeStroke_;
    std::optional<Cell> strokeEnd_;
    std::optional<Cell> pointer_;
};

} // namespace

board::BoardScene* makeEditorScene(MapDocument& document, Palette& brushes, const FairnessBar& fairness,
                                   const kit::Preferences& preferences)
{
    return new EditorScene(document, brushes, fairness, preferences);
}

} // namespace gridfire::ui::editor
