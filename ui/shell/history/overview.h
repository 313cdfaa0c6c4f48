#pragma once

#include "storage/statistics/statistics.h"

#include <QWidget>

#include <array>

namespace gridfire::ui::kit {
class Figure;
} // namespace gridfire::ui::kit

namespace gridfire::ui::history {

class ScoreTable;

/// All games at a glance: the totals, over the score against each opponent.
class Overview : public QWidget {
    Q_OBJECT

public:
    explicit Overview(QWidget* parent = nullptr);

    /// `games` is what History::counted() returns.
    void present(const std::vector<storage::GameSummary>& games);

signals:
    void levelChosen(gridfire::storage::GameKind kind, const gridfire::storage::Opponent& level);

private:
    std::array<kit::Figure*, 4> figures_{};
    std::vector<ScoreTable*> tables_;
};

} // namespace gridfire::ui::history
