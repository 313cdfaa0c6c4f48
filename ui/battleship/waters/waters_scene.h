#pragma once

#include "ui/battleship/waters/waters_picture.h"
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

    /// Tells screen readers of `picture`, and draws `seen`. Both must be under the rules given above.
    void show(WatersPicture picture, WatersPicture seen);
    const WatersPicture& picture() const { return picture_; }
    /// What is drawn now.
    const WatersPicture& seen() const { return seen_; }

    void launchShell(Cell target, std::chrono::milliseconds flight);
    /// Ends the shell's flight, and draws `seen`, which has its answer.
    void landShell(const battleship::Shot& shot, WatersPicture seen, std::chrono::milliseconds impact);

    WatersRole role() const { return role_; }
    void setRole(WatersRole role);

    QString describe(Cell cell) const override;

signals:
    void seenChanged();

protected:
    void drawGround(QPainter& painter) override;

private:
    void draw(WatersPicture next);
    void drawShips(QPainter& painter, const QRectF& exposed) const;
    void drawCell(QPainter& painter, Cell cell) const;

    WatersPicture picture_;
    WatersPicture seen_;
    Grid<CellLook> looks_;
    WatersRole role_ = WatersRole::Idle;
    QPointer<board::Effect> shell_;
};

} // namespace gridfire::ui::battleship_view
