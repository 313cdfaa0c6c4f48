#pragma once

#include "common/result.h"
#include "storage/record/errors.h"
#include "storage/statistics/summary.h"

#include <stop_token>

namespace gridfire::storage {

/// The finished and the displaced games, one record each. This is only a name for a folder: it costs nothing
/// to make, and any thread or window may have one.
class History {
public:
    /// `root` is dataFolder(), or a stand-in for it.
    explicit History(const QString& root) : root_(root) {}

    /// Every game, the latest first. It reads only the files that the index does not know, but that may be
    /// all of them, so call it off the UI thread. When stopped, it keeps its work and returns nothing.
    std::vector<GameSummary> games(const std::stop_token& stop = {}) const;

    /// The finished ones among `games` since the statistics were last reset, in the same order.
    std::vector<GameSummary> counted(std::vector<GameSummary> games) const;

    /// Statistics and the admiral's learning start afresh. The games stay, to be replayed.
    [[nodiscard]] std::optional<WriteError> resetStatistics() const;

    /// Moves the file that holds `record` into the history, in one step, and gives the game's new path. A
    /// game is kept once, at its furthest point; two different continuations of it are both kept. One that
    /// arrives after a finished or an assisted one is marked assisted.
    Result<QString, WriteError> takeOver(const QString& path, const Record& record) const;

private:
    QString folder() const { return root_ + "/history"; }
    QString indexPath() const { return root_ + "/history.index"; }
    QString resetPath() const { return root_ + "/statistics-since.txt"; }

    QString root_;
};

} // namespace gridfire::storage
