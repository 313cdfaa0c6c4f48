#pragma once

#include "ui/battleship/waters/waters_scene.h"
#include "ui/board/board_view.h"

namespace gridfire::ui::battleship_view {

class FleetTally;
class WatersTitle;

/// A board with its title above it and its tally below, kept together at any size.
class WatersPanel : public QWidget {
    Q_OBJECT

public:
    enum class Side { Own, Enemy };

    WatersPanel(const battleship::Rules& rules, Side side);

    /// What assistive tools call the board: "Your fleet" or "Enemy waters". That is its title too, unless one
    /// is given.
    void setSide(Side side, const QString& title = {});
    void setRole(WatersRole role);

    void showPicture(const WatersPicture& picture) { scene_->show(picture, picture); }
    /// Until the next picture, the tally counts the losses in this one.
    void showLosses(const WatersPicture& picture);

    WatersScene& scene() const { return *scene_; }
    board::BoardView& view() const { return *view_; }

    /// The size that it would fill of so much room.
    QSize sizeWithin(QSize room) const;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void describeLosses(const WatersPicture& picture);
    QSize boardWithin(QSize room) const;
    int gridLeft(QSize board) const;
    int trimHeight(QSize board) const;

    WatersTitle* title_;
    WatersScene* scene_;
    board::BoardView* view_;
    FleetTally* tally_;
};

} // namespace gridfire::ui::battleship_view
