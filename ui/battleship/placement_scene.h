#pragma once

#include "ui/battleship/ship_handler.h"
#include "ui/board/board_scene.h"

namespace gridfire::ui::battleship_view {

/// The board and the dock in one scene. Ships are dragged by plain mouse events: QDrag would swallow the R
/// key.
class PlacementScene : public board::BoardScene {
    Q_OBJECT

public:
    explicit PlacementScene(const battleship::Rules& rules);

    ShipHandler& handler() { return handler_; }
    /// Where the ships wait beside the board.
    const QRectF& dock() const { return dock_; }
    const QRectF& berth(int slot) const { return berths_[slot]; }

    /// The one in hand, or else the one last moved.
    void turnCurrentShip();

    QString describe(Cell cell) const override;
    bool handleKey(Qt::Key key) override;
    void takeBackKey() override;

protected:
    void drawGround(QPainter& painter) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;
    void wheelEvent(QGraphicsSceneWheelEvent* event) override;

private:
    void layOutDock();
    std::optional<int> slotInDockAt(QPointF point) const;
    void takeOrPut(Cell cell);
    void grab(QPointF point);
    void followMouse(QPointF point);
    /// False if the ship is still in hand.
    bool drop(QPointF point);
    void rotate(std::optional<Cell> cell);
    void repaintChanges();
    QRectF carriedRect() const;
    void drawDock(QPainter& painter) const;
    void drawFleet(QPainter& painter, const QRectF& exposed) const;

    ShipHandler handler_;
    QRectF dock_;
    std::vector<QRectF> berths_;
    std::vector<std::pair<QRectF, QString>> captions_;
    std::optional<QPointF> mouse_;   ///< Where the mouse holds a ship; nothing while the keyboard does.
    std::optional<QPoint> dragFrom_; ///< On the screen, while the button that took the ship is still down.
    bool justPutDown_ = false;       ///< And the cursor has not moved since.
    int wheelTravel_ = 0;
    struct {
        battleship::Draft draft;
        std::optional<int> inHand;
        std::optional<int> lastMoved;
        QRectF handArea;
    } painted_;
    struct {
        battleship::Draft draft;
        bool held = false;
    } beforeRotating_;
};

} // namespace gridfire::ui::battleship_view
