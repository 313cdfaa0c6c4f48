#pragma once

#include "common/result.h"
#include "record/errors.h"
#include "storage/statistics/statistics.h"

#include <stop_token>

namespace gridfire::storage {

/// The finished and the displaced games, one record each. This is only a name for a folder: it costs nothing
/// to make, and any thread or window may have one.
class History {
public:
    /// `root` is dataFolder(), or a stand-in for it.
    explicit History(const QString& root) : root_(root) {}

    const QString& root() const { return root_; }

    /// Every game once, however many files hold it, the latest first. It reads only the files that the index
    /// does not know, but that may be all of them, so call it off the UI thread. When stopped, it keeps its
    /// work and returns nothing.
    std::vector<GameSummary> games(const std::stop_token& stop = {}) const;

    /// The same, but quick however many files the index lacks: of those, it reads only the latest hundred
    /// whose record has that string under that key. It may give other games too.
    std::vector<GameSummary> gamesWhere(const QByteArray& key, const QString& value,
                                        const std::stop_token& stop = {}) const;

    /// Those of `games` that the statistics count, in the same order: since the last reset, no scenario, and
    /// finished or left after a move of the person's.
    std::vector<GameSummary> counted(std::vector<GameSummary> games) const;

    /// Of the counted games. As slow as games().
    Standings standings(const std::stop_token& stop = {}) const;

    /// Statistics and the admiral's learning start afresh, without `games`: all that games() gave. They stay,
    /// to be replayed.
    [[nodiscard]] std::optional<WriteError> resetStatistics(const std::vector<GameSummary>& games) const;

    /// Deletes the game's file and its copies.
    [[nodiscard]] static std::optional<WriteError> remove(const GameSummary& game);

    /// The files that takeOver() has made of this game: one for each way in which it was played on.
    QStringList savesOf(const Record& record) const;

    /// Moves the file that holds `record` into the history, in one step, and gives the game's new path. A
    /// game is kept once, at its furthest point; two different continuations of it are both kept.
    Result<QString, WriteError> takeOver(const QString& path, const Record& record) const;

    /// Whether the player could know more of the hidden side than `record` tells: there is a save of the same
    /// game that went further, went another way or had a hint, or an earlier battle against the fleet of the
    /// same chosen seed. `others` are the unfinished games of its kind, without its own file.
    bool givesAway(const Record& record, std::vector<Record> others) const;

private:
    QString folder() const { return root_ + "/history"; }
    QString stemFor(const Record& record) const;
    QString indexPath() const { return root_ + "/history.index"; }
    QString resetPath() const { return root_ + "/statistics-since.txt"; }

    QString root_;
};

} // namespace gridfire::storage
