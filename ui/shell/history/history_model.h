#pragma once

#include "storage/statistics/summary.h"

#include <QAbstractTableModel>

namespace gridfire::ui::history {

/// Past games, one to a row. Text is made only for the rows in view.
class HistoryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Date, Game, Rules, Opponent, Result, Length, ColumnCount };
    enum Role {
        PathRole = Qt::UserRole,
        SortRole, ///< Puts dates, levels and lengths in their natural order, which their text does not.
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setGames(std::vector<storage::GameSummary> games);
    const storage::GameSummary& game(int row) const { return games_.at(row); }
    void removeGame(const QString& path);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<storage::GameSummary> games_;
};

} // namespace gridfire::ui::history
