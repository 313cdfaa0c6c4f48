#pragma once

#include "storage/statistics/statistics.h"

#include <QTreeWidget>

namespace gridfire::ui::history {

/// Wins and losses in one kind of game: against each level, of each pair of people, and against each friend
/// on the network.
class ScoreTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit ScoreTable(storage::GameKind kind, QWidget* parent = nullptr);

    void present(const storage::Standings& standings);

signals:
    /// The row of a level was activated.
    void levelChosen(const gridfire::storage::Opponent& level);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addHeading(const QString& text);
    void addRow(const storage::Opponent& opponent, const storage::Score& score);

    storage::GameKind kind_;
};

} // namespace gridfire::ui::history
