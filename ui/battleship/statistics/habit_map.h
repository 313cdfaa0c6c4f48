#pragma once

#include "common/grid.h"
#include "ui/kit/widgets/card.h"

namespace gridfire::ui::board {
class BoardView;
} // namespace gridfire::ui::board

namespace gridfire::ui::battleship_view {

/// A titled heat map: in what share of the games something happened on each cell.
class HabitMap : public kit::Card {
    Q_OBJECT

public:
    HabitMap(const QString& title, const QString& caption, QWidget* parent = nullptr);

    /// `counts` may be of any size, and none is above `games`, which is positive.
    void showCounts(const Grid<int>& counts, int games);

private:
    QString title_;
    board::BoardView* view_ = nullptr;
};

} // namespace gridfire::ui::battleship_view
