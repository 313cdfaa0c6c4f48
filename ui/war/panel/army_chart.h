#pragma once

#include "common/seat.h"
#include "ui/kit/line_chart.h"

namespace gridfire::ui {

/// What both armies were worth in each round.
class ArmyChart : public LineChart {
    Q_OBJECT

public:
    ArmyChart();

    void present(const std::vector<PerSeat<int>>& valueByRound, Seat viewer);
};

} // namespace gridfire::ui
