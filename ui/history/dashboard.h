#pragma once

#include "storage/statistics.h"

#include <QWidget>

#include <array>

namespace gridfire::ui {

class Figure;
class HabitMap;
class LineChart;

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

    std::array<Figure*, 5> figures_{};
    LineChart* lengths_;
    LineChart* winRate_;
    QWidget* maps_;
    HabitMap* placing_;
    HabitMap* shooting_;
};

} // namespace gridfire::ui
