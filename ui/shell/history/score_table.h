#pragma once

#include "storage/statistics/statistics.h"

#include <QTreeWidget>

namespace gridfire::ui::history {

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

} // namespace gridfire::ui::history
