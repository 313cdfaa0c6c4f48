#pragma once

#include "battleship/play/battleship_seat_view.h"
#include "common/text.h"
#include "ui/battleship/placement_scene.h"
#include "ui/support/game_window.h"

namespace gridfire::test {

inline Cell cellNamed(const char* name)
{
    return *parseCell(name);
}

/// A mouse on the placing screen.
class FleetHand {
public:
    explicit FleetHand(const GameWindow& game) : game_(game) {}

    /// Presses on the first cell of a ship in the dock.
    void grab(int slot) const
    {
        const QRectF berth = scene().berth(slot);
        pressAt(game_.pointOf(kBoard, berth.topLeft() + QPointF(berth.height(), berth.height()) / 2));
    }
    void grab(Cell cell) const { pressAt(game_.centreOf(kBoard, cell)); }
    void moveTo(Cell cell) const { QTest::mouseMove(window(), game_.centreOf(kBoard, cell)); }

    void dropOn(Cell cell) const { releaseAt(game_.centreOf(kBoard, cell)); }
    void dropInDock() const { releaseAt(game_.pointOf(kBoard, scene().dock().center())); }

    /// Drags a ship from the dock to "B5v3", pressing R on the way if it has to be turned.
    void place(int slot, const battleship::Ship& ship) const
    {
        grab(slot);
        moveTo({0, 0});
        if (ship.orientation == battleship::Orientation::Vertical)
            game_.type("r");
        dropOn(ship.origin);
    }

    /// The placed ships, by slot; "-" for one in the dock.
    std::string draft() const { return toText(game_.seatView<control::BattleshipSeatView>().draft()); }

    ui::battleship_view::PlacementScene& scene() const
    {
        return dynamic_cast<ui::battleship_view::PlacementScene&>(game_.board(kBoard).boardScene());
    }

    static constexpr const char* kBoard = "Your fleet";

private:
    QWindow* window() const { return game_.window().windowHandle(); }

    void pressAt(QPoint point) const
    {
        QTest::mouseMove(window(), point);
        QTest::mousePress(window(), Qt::LeftButton, {}, point);
    }

    void releaseAt(QPoint point) const
    {
        QTest::mouseMove(window(), point);
        QTest::mouseRelease(window(), Qt::LeftButton, {}, point);
        GameWindow::settle();
    }

    const GameWindow& game_;
};

} // namespace gridfire::test
