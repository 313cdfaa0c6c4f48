#pragma once

#include "ui/shell/history/archive_page.h"

class QSortFilterProxyModel;
class QTreeView;

namespace gridfire::ui::history {

class HistoryModel;

/// A table of every finished or displaced game, to replay or delete.
class HistoryPage : public ArchivePage {
    Q_OBJECT

public:
    /// The cursor starts on the game at `currentPath`, or else on the latest.
    explicit HistoryPage(const QString& dataFolder, QString currentPath = {});

signals:
    void openRequested(const QString& path);

protected:
    void takeGames(std::vector<storage::GameSummary> games) override;

private:
    void setUpTable();
    void open(const QModelIndex& index);
    void askToDelete();
    void deleteGame(const storage::GameSummary& game);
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
