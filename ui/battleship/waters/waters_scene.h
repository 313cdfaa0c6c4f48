#pragma once

#include "ui/battleship/waters/barrage.h"
#include "ui/battleship/waters/sights.h"
#include "ui/battleship/waters/tempo.h"
#include "ui/battleship/waters/waters_picture.h"
#include "ui/board/board_scene.h"
#include "ui/board/effect.h"

#include <QPointer>

namespace gridfire::ui::battleship_view {

/// One side's waters in battle: the ship map or the hit map.
///
/// The eye may be a few shells behind picture(). Screen readers never are, and neither is the game.
class WatersScene : public board::BoardScene {
    Q_OBJECT

public:
    explicit WatersScene(const battleship::Rules& rules);

    /// The picture must be under the rules given above. Shells fly on unless it has other shots.
    void show(WatersPicture picture);
    /// The same, but the shots that it adds arrive as shells, and each answer appears as its shell lands.
    void play(WatersPicture picture, Tempo tempo);
    const WatersPicture& picture() const { return picture_; }
    /// What is drawn now.
    const WatersPicture& seen() const { return seen_; }

    bool shellsInFlight() const { return barrage_.airborne() > 0; }
    /// Skips the rest of their flight.
    void landShells() { barrage_.landAll(); }
    /// Shells for one of the two boards then wait for those already on their way to the other.
    void takeTurnsWith(WatersScene& other) { barrage_.takeTurnsWith(other.barrage_); }

    /// Plays a splash, a fire or a sinking over the picture.
    void animate(const battleship::Shot& shot,
                 std::chrono::milliseconds impact = std::chrono::milliseconds(500));

    WatersRole role() const { return role_; }
    void setRole(WatersRole role);

    QString describe(Cell cell) const override;

signals:
    void shellLaunched();
    /// For each shot that play() added, whatever the tempo.
    void shellLanded(const gridfire::battleship::Shot& shot);
    void lastShellLanded();
    void seenChanged();

protected:
    void drawGround(QPainter& painter) override;

private:
    void launchShell(std::chrono::milliseconds flight);
    void landShell();
    void refresh();
    void drawShips(QPainter& painter, const QRectF& exposed) const;
    void drawCell(QPainter& painter, Cell cell) const;

    WatersPicture picture_;
    WatersPicture seen_;
    Grid<CellLook> looks_;
    WatersRole role_ = WatersRole::Idle;
    Tempo tempo_;
    Barrage barrage_;
    QPointer<board::Effect> shell_;
};

} // namespace gridfire::ui::battleship_view
