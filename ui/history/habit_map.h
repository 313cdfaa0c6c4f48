#pragma once

#include "common/grid.h"
#include "ui/kit/card.h"

namespace gridfire::ui {

class BoardView;

/// A titled heat map: in what share of the games something happened on each cell.
class HabitMap : public Card {
    Q_OBJECT

public:
    HabitMap(const QString& title, const QString& caption, QWidget* parent = nullptr);

    /// `counts` may be of any size, and none is above `games`, which is positive.
    void showCounts(const Grid<int>& counts, int games);

private:
    QString title_;
    BoardView* view_ = nullptr;
};

} // namespace gridfire::ui
