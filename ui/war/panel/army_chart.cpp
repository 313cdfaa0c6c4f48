#include "ui/war/panel/army_chart.h"

namespace gridfire::ui::war_view {

ArmyChart::ArmyChart() : kit::LineChart(tr("Army value by round")) {}

void ArmyChart::present(const std::vector<PerSeat<int>>& valueByRound, Seat viewer, const People& people)
{
    Series own{people ? (*people)[viewer] : tr("Your army")};
    Series enemy{people ? (*people)[opponentOf(viewer)] : tr("Enemy army")};
    for (const PerSeat<int>& values : valueByRound) {
        own.values.push_back(values[viewer]);
        enemy.values.push_back(values[opponentOf(viewer)]);
    }
    setSeries({own, enemy});
}

} // namespace gridfire::ui::war_view
