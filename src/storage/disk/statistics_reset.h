#pragma once

#include "storage/statistics/summary.h"

#include <QSet>

namespace gridfire::storage {

/// Which games a reset of the statistics leaves out. Its text is the time of the reset, then a line for each
/// game that the history held, so that it means the same whatever the clock said or will say.
class StatisticsReset {
public:
    /// Empty text leaves out nothing. Release 1.0.0 wrote the time alone, which leaves out every earlier
    /// game.
    explicit StatisticsReset(const QByteArray& text);

    static QByteArray textFor(const std::vector<GameSummary>& games);

    bool leavesOut(const GameSummary& game) const;

private:
    QDateTime time_;
    QSet<QString> games_;
};

} // namespace gridfire::storage
