#pragma once

#include "ui/battleship/waters/fleet_roster.h"
#include "ui/battleship/waters/waters_scene.h"
#include "ui/board/board_view.h"

class QLabel;

namespace gridfire::ui::battleship_view {

/// A board with its title above it and its fleet listed below, kept together at any size.
class WatersPanel : public QWidget {
    Q_OBJECT

public:
    enum class Side { Own, Enemy };

    WatersPanel(const battleship::Rules& rules, Side side, QWidget* parent = nullptr);

    void showPicture(WatersPicture picture);

    WatersScene& scene() const { return *scene_; }
    board::BoardView& view() const { return *view_; }

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* title_;
    WatersScene* scene_;
    board::BoardView* view_;
    FleetRoster* roster_;
};

} // namespace gridfire::ui::battleship_view
