#pragma once

#include "battleship/ai/odds.h"
#include "battleship/notes.h"
#include "battleship/observation.h"
#include "ui/board/board_scene.h"

namespace gridfire::ui::battleship_view {

/// All that is drawn on one side's waters.
struct WatersPicture {
    battleship::HitMap shots;
    std::optional<battleship::Fleet> fleet; ///< Only where the viewer may see the ships afloat.
    int volley = 0;                         ///< How many of the last shots are framed.
    battleship::Notes notes;
    std::optional<battleship::Odds> odds;
    std::optional<Cell> hint;
};

/// How many shots `shooter` fired in its latest turn.
int latestVolley(const std::vector<battleship::Event>& events, Seat shooter);

/// One side's waters in battle: the ship map or the hit map.
class WatersScene : public board::BoardScene {
    Q_OBJECT

public:
    explicit WatersScene(const battleship::Rules& rules);

    /// The picture must be under the rules given above.
    void show(WatersPicture picture);
    const WatersPicture& picture() const { return picture_; }

    /// Plays a splash, a blast or a sinking over the picture.
    void animate(const battleship::Shot& shot);

    QString describe(Cell cell) const override;

protected:
    void drawGround(QPainter& painter) override;

private:
    void drawShips(QPainter& painter, const QRectF& exposed) const;
    void drawMarks(QPainter& painter, const QRectF& exposed) const;
    void drawOdds(QPainter& painter, const QRectF& exposed) const;
    QString describeOpenCell(Cell cell) const;
    QString shipNameAt(Cell cell) const;

    WatersPicture picture_;
};

} // namespace gridfire::ui::battleship_view
