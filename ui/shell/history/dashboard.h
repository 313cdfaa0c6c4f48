#pragma once

#include "storage/statistics/statistics.h"

#include <QWidget>

#include <array>

class QLabel;

namespace gridfire::ui::kit {
class Figure;
class LineChart;
} // namespace gridfire::ui::kit

namespace gridfire::ui::history {

class HabitMap;
class HabitNote;

/// One tally as figures, trends and heat maps.
class Dashboard : public QWidget {
    Q_OBJECT

public:
    explicit Dashboard(QWidget* parent = nullptr);

    /// `mixedRules` says that the games were not all played under one set of rules.
    void present(const storage::Statistics& statistics, storage::GameKind kind, bool mixedRules);

    HabitNote& habitNote() const { return *habitNote_; }

private:
    void showFigures(const storage::Statistics& statistics, storage::GameKind kind);
    void showTrends(const std::vector<storage::TrendPoint>& trend, storage::GameKind kind);

    std::array<kit::Figure*, 6> figures_{};
    QLabel* measured_;
    kit::LineChart* lengths_;
    kit::LineChart* winRate_;
    QWidget* maps_;
    HabitMap* placing_;
    HabitMap* shooting_;
    HabitNote* habitNote_;
};

} // namespace gridfire::ui::history
