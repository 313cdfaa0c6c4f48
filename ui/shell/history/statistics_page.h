#pragma once

#include "storage/statistics/statistics.h"
#include "ui/shell/history/archive_page.h"

class QCheckBox;
class QComboBox;
class QStackedWidget;

namespace gridfire::ui::history {

class Dashboard;
class Overview;

/// The player's record: first of all games, then by game, rules and level.
class StatisticsPage : public ArchivePage {
    Q_OBJECT

public:
    explicit StatisticsPage(const QString& dataFolder);

protected:
    void takeGames(std::vector<storage::GameSummary> games) override;

private:
    /// Nothing for "All games".
    std::optional<storage::GameKind> kind() const;
    void offerFilters();
    void showLevel(storage::GameKind chosen, const storage::Opponent& level);
    void showTally();
    void showOverview();
    void showDashboard(storage::GameKind chosen);
    void reset();

    std::vector<storage::GameSummary> allGames_;
    std::vector<storage::GameSummary> games_;  ///< Those that count.
    std::vector<storage::Ruleset> rulesets_;   ///< What `rules_` offers after "All rules".
    std::vector<storage::Opponent> opponents_; ///< What `levels_` offers after "All levels".
    QComboBox* kinds_;
    QComboBox* rules_;
    QComboBox* levels_;
    QCheckBox* assisted_;
    QPushButton* reset_;
    QStackedWidget* views_;
    Overview* overview_;
    Dashboard* dashboard_;
};

} // namespace gridfire::ui::history
