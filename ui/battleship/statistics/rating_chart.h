#pragma once

#include "battleship/ai/odds_cache.h"
#include "control/background_job.h"
#include "ui/kit/widgets/card.h"
#include "ui/shell/game_module.h"

#include <memory>

namespace gridfire::ui::kit {
class LineChart;
} // namespace gridfire::ui::kit

namespace gridfire::ui::battleship_view {

/// The ratings of the latest games under one set of rules, against the levels' pars. Games that have no
/// rating yet get one off the UI thread, the newest first, and the chart grows as they do.
class RatingChart : public kit::Card {
    Q_OBJECT

public:
    RatingChart();

    /// Hides if no finished battle is among the games shown.
    void present(const shell::ShownStatistics& shown);

private:
    void rateMore();

    QString dataFolder_;
    std::vector<storage::GameSummary> waiting_; ///< The newest first.
    std::vector<double> ratings_;               ///< The oldest first.
    std::shared_ptr<battleship::OddsCache> cache_ = std::make_shared<battleship::OddsCache>();
    kit::LineChart* chart_;
    control::BackgroundJob job_;
};

} // namespace gridfire::ui::battleship_view
