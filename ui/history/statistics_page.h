#pragma once

#include "storage/statistics/statistics.h"
#include "ui/history/archive_page.h"

class QCheckBox;
class QComboBox;

namespace gridfire::ui::history {

class Dashboard;

/// The player's record, by game, rules and level.
class StatisticsPage : public ArchivePage {
    Q_OBJECT

public:
    explicit StatisticsPage(const QString& dataFolder);

protected:
    void takeGames(std::vector<storage::GameSummary> games) override;

private:
    storage::GameKind kind() const;
    storage::Filter filter() const;
    void offerFilters();
    void showTally();
    void reset();

    std::vector<storage::GameSummary> games_;
    std::vector<storage::Ruleset> rulesets_;   ///< What `rules_` offers after "All rules".
    std::vector<storage::Opponent> opponents_; ///< What `levels_` offers after "All levels".
    QComboBox* kinds_;
    QComboBox* rules_;
    QComboBox* levels_;
    QCheckBox* assisted_;
    QPushButton* reset_;
    Dashboard* dashboard_;
};

} // namespace gridfire::ui::history
