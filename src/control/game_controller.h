#pragma once

#include "battleship/ai/odds_cache.h"
#include "control/match.h"
#include "control/task_thread.h"
#include "storage/disk/autosave.h"

#include <QTimer>

#include <chrono>
#include <memory>

namespace gridfire::control {

/// Runs one game at a time, of either kind: gives the computer its turns on a worker thread, at a pace that a
/// person can follow, and saves after every move.
class GameController : public QObject {
    Q_OBJECT

public:
    /// `dataFolder` holds the unfinished games and the history.
    explicit GameController(const QString& dataFolder, QObject* parent = nullptr);

    /// Null when no game is open.
    Match* match() const { return match_; }

    /// Plays a new or an opened game. The unfinished one of its kind goes to the history.
    void start(const storage::Record& record);
    /// Whether start() would displace a game that is under way.
    bool wouldCutShort(const storage::Record& record);
    /// Goes on with the unfinished game of a kind, or the latest of either. False if there is none.
    bool resume(std::optional<storage::GameKind> kind = std::nullopt);
    /// Leaves the game, to be resumed later.
    void close();

    /// The least time that a move stays on show before the computer's next.
    void setBeat(std::chrono::milliseconds beat);
    /// Whether the admiral studies the person's finished games, from the next game on.
    void setLearning(bool learning) { learning_ = learning; }

    bool computerThinking() const { return opponent_.busy(); }
    storage::Autosave& autosave() { return autosave_; }
    const std::shared_ptr<battleship::OddsCache>& oddsCache() const { return oddsCache_; }
    const QString& dataFolder() const { return dataFolder_; }

signals:
    /// The old match outlives any view of it on which deleteLater() is called in answer to this.
    void matchChanged();

private:
    std::unique_ptr<Match> makeMatch(const storage::Record& record) const;
    void adopt(std::unique_ptr<Match> match);
    void advance();
    void abandonComputerMove();

    QString dataFolder_;
    storage::Autosave autosave_;
    std::shared_ptr<battleship::OddsCache> oddsCache_;
    Match* match_ = nullptr;
    TaskThread opponent_;
    QTimer beatTimer_;
    std::function<void()> readyMove_; ///< Worked out, and waiting for the beat.
    std::chrono::milliseconds beat_{};
    bool learning_ = true;
};

} // namespace gridfire::control
