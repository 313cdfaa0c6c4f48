#pragma once

#include "common/seat.h"
#include "ui/kit/widgets/line_chart.h"
#include "ui/war/words/war_names.h"

namespace gridfire::ui::war_view {

/// What both armies were worth in each round.
class ArmyChart : public kit::LineChart {
    Q_OBJECT

public:
    ArmyChart();

    void present(const std::vector<PerSeat<int>>& valueByRound, Seat viewer, const People& people);
};

} // namespace gridfire::ui::war_view
