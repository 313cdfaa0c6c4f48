#pragma once

#include "ui/shell/history/archive_page.h"

#include <QTreeWidget>

class QCheckBox;
class QComboBox;
class QStackedWidget;

namespace gridfire::ui::kit {
class Figure;
} // namespace gridfire::ui::kit

namespace gridfire::ui::history {

class Dashboard;

/// Wins and losses in one kind of game: against each level, of each pair of people, and against each friend
/// on the network. The levels come first.
class ScoreTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit ScoreTable(storage::GameKind kind);

    void present(const storage::Standings& standings);

private:
    void resizeEvent(QResizeEvent* event) override;
    void addRow(const storage::Opponent& opponent, const storage::Score& score);

    storage::GameKind kind_;
};

/// The player's record: first of all games, then by game, rules and level.
class StatisticsPage : public ArchivePage {
    Q_OBJECT

public:
    explicit StatisticsPage(const QString& dataFolder);

private:
    void takeGames(std::vector<storage::GameSummary> games) override;
    /// All games at a glance: the totals, over the score against each opponent.
    QWidget* makeOverview();
    /// Nothing for "All games".
    std::optional<storage::GameKind> kind() const;
    void offerFilters();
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
    std::array<kit::Figure*, 4> totals_{};
    std::vector<ScoreTable*> tables_;
    Dashboard* dashboard_;
};

} // namespace gridfire::ui::history
