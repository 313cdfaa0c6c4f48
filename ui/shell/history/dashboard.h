#pragma once

#include "ui/kit/widgets/line_chart.h"
#include "ui/shell/game_module.h"

#include <QWidget>

#include <array>

class QLabel;

namespace gridfire::ui::kit {
class Figure;
} // namespace gridfire::ui::kit

namespace gridfire::ui::history {

/// How many of the latest games a chart shows.
inline constexpr std::ptrdiff_t kTrendPoints = 100;

/// One tally as figures and trends, with whatever the game adds.
class Dashboard : public QWidget {
    Q_OBJECT

public:
    explicit Dashboard(QWidget* parent = nullptr);

    void present(const storage::Statistics& statistics, const shell::ShownStatistics& shown);

    /// The line of each value's mean with those just before it.
    static kit::LineChart::Series averageOf(const std::vector<double>& values);

private:
    void showFigures(const storage::Statistics& statistics, const shell::GameWords& words, bool solitary);
    void showTrends(const std::vector<storage::TrendPoint>& trend, const shell::GameWords& words);

    std::array<kit::Figure*, 6> figures_{};
    QLabel* measured_;
    kit::LineChart* lengths_;
    kit::LineChart* winRate_;
    std::vector<std::function<void(const shell::ShownStatistics&)>> additions_;
};

} // namespace gridfire::ui::history
