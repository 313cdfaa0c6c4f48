#pragma once

#include "storage/statistics/statistics.h"

#include <QWidget>

#include <array>

namespace gridfire::ui::kit {
class Figure;
class LineChart;
} // namespace gridfire::ui::kit

namespace gridfire::ui::history {

class HabitMap;

/// One tally as figures, trends and heat maps.
class Dashboard : public QWidget {
    Q_OBJECT

public:
    explicit Dashboard(QWidget* parent = nullptr);

    /// At least one game must have been played.
    void present(const storage::Statistics& statistics, storage::GameKind kind);

private:
    void showFigures(const storage::Statistics& statistics, storage::GameKind kind);
    void showTrends(const std::vector<storage::TrendPoint>& trend, storage::GameKind kind);

    std::array<kit::Figure*, 5> figures_{};
    kit::LineChart* lengths_;
    kit::LineChart* winRate_;
    QWidget* maps_;
    HabitMap* placing_;
    HabitMap* shooting_;
};

} // namespace gridfire::ui::history
