#pragma once

#include "ui/history/archive_page.h"

class QTreeView;

namespace gridfire::ui::history {

class HistoryModel;

/// A table of every finished or displaced game.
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

    QString currentPath_;
    HistoryModel* model_;
    QTreeView* table_;
    QLabel* count_;
    QPushButton* open_;
};

} // namespace gridfire::ui::history
