#pragma once

#include "ui/shell/history/archive_page.h"

class QSortFilterProxyModel;

namespace gridfire::ui::history {

class HistoryModel;

/// A table of every finished or displaced game, to replay or delete.
class HistoryPage : public ArchivePage {
    Q_OBJECT

public:
    enum Column { Date, Game, Rules, Opponent, Result, Length, ColumnCount };

    /// The cursor starts on the game at `currentPath`, or else on the latest.
    explicit HistoryPage(const QString& dataFolder, QString currentPath = {});

signals:
    void openRequested(const QString& path);

private:
    void takeGames(std::vector<storage::GameSummary> games) override;
    void open(const QModelIndex& index);
    void askToDelete();
    void showCount();

    QString currentPath_;
    HistoryModel* model_;
    QSortFilterProxyModel* sorted_;
    QTreeView* table_;
    QLabel* count_;
    QPushButton* delete_;
    QPushButton* open_;
};

} // namespace gridfire::ui::history
