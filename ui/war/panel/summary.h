#pragma once

#include "ui/kit/widgets/line_chart.h"
#include "ui/war/words/words.h"
#include "war/rules/observation.h"

namespace gridfire::ui::war_view {

/// What both armies were worth in each round.
class ArmyChart : public kit::LineChart {
    Q_OBJECT

public:
    ArmyChart() : kit::LineChart(tr("Army value by round")) {}

    void present(const std::vector<PerSeat<int>>& valueByRound, Seat viewer, const People& people);
};

/// How a finished game went: its result, the player's tally, and both armies over time.
QWidget* makeSummary(const war::Observation& view, const std::vector<PerSeat<int>>& armyValues,
                     const People& people);

} // namespace gridfire::ui::war_view
