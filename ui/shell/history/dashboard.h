#pragma once

#include "ui/kit/widgets/line_chart.h"
#include "ui/shell/game_module.h"

namespace gridfire::ui::kit {
class Figure;
} // namespace gridfire::ui::kit

namespace gridfire::ui::history {

/// How many of the latest games a chart shows.
inline constexpr std::ptrdiff_t kTrendPoints = 100;

/// Fills `figures` with new ones, side by side.
QBoxLayout* makeFigureRow(std::span<kit::Figure*> figures);

/// One tally as figures and trends, with whatever the game adds.
class Dashboard : public QWidget {
    Q_OBJECT

public:
    Dashboard();

    void present(const storage::Statistics& statistics, const shell::ShownStatistics& shown);

    /// The line of each value's mean with those just before it.
    static kit::LineChart::Series averageOf(const std::vector<double>& values);

private:
    void showFigures(const storage::Statistics& statistics, const shell::GameWords& words, bool solitary);

    std::array<kit::Figure*, 6> figures_{};
    QLabel* measured_;
    kit::LineChart* lengths_;
    kit::LineChart* winRate_;
    std::vector<std::function<void(const shell::ShownStatistics&)>> additions_;
};

} // namespace gridfire::ui::history
