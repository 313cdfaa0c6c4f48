#pragma once

#include "storage/disk/unfinished_files.h"

#include <QHash>
#include <QThreadPool>

#include <mutex>

namespace gridfire::storage {

/// Keeps any number of unfinished games on disk, and moves those that end to the history. Only resume() and
/// flush() wait for the disk; all else is done in order on another thread.
///
/// Call it from the thread it lives on. Its signals always arrive there later, through the event loop.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// `root` is dataFolder(), or a stand-in for it. Touches no file yet.
    explicit Autosave(const QString& root, QObject* parent = nullptr);
    /// Flushes.
    ~Autosave() override;

    /// Those of every window, as far as they have been read or saved.
    UnfinishedGames games() const;
    std::optional<UnfinishedGame> find(const GameKey& key) const;
    /// The game that begin() would move to the history. Only one against the computer displaces another, of
    /// its own kind: the one that this window played last, or else the latest that no other window holds.
    std::optional<UnfinishedGame> displacedBy(const Record& record) const;

    /// Brings games() up to date, and then calls `then` on this thread.
    void refresh(std::function<void()> then = {});
    /// The same, but it reads only what resumeLatest() will need.
    void readLatest(std::function<void()> then);
    /// Refreshes, and resumes each network game that no window holds.
    void resumeNetworkGames(std::function<void(const Record&)> each);

    /// No other window gets the game from now on. Nothing if one has it.
    std::optional<Record> resume(const GameKey& key);
    std::optional<Record> resumeLatest();
    /// Leaves the game on disk for any window to resume.
    void release(const GameKey& key) { enqueue({Task::Release, key}); }
    /// Moves the game to the history as it is, unless another window holds it.
    void retire(const GameKey& key) { enqueue({Task::Retire, key}); }

    /// Starts saving a new or an opened game.
    void begin(Record record);
    /// Saves the game again after a move or an undo. One that is over goes to the history.
    void save(Record record);

    /// True from a save until settled(). Saves made meanwhile are merged into one write, so whoever wants a
    /// crash to cost at most one move holds back the computer's next one while this is true.
    bool busy() const;
    /// False while the disk refuses the game's latest save. Ask when it is not busy.
    bool hasWritten(const GameKey& key) const { return unwritten(key) == nullptr; }
    /// Waits for the writing, and tries once more whatever failed before.
    void flush();

signals:
    /// Everything is on disk, or has failed.
    void settled();
    /// games() may be different.
    void changed();
    /// Not emitted again until all has been written. The last good file stays, and the next save tries
    /// again. Also emitted once when games cannot be moved to the history; saving then goes on.
    void failed(const gridfire::storage::WriteError& error);
    /// An autosave could not be read, and is kept at `path`: a damaged one has been moved there, while one
    /// that is too new or would not open is where it was.
    void setAside(const QString& path, const gridfire::storage::ReadError& error);
    /// The data folder shows that the player could know this game's secrets, so it was saved as assisted.
    void foundAssisted(const QUuid& game);

private:
    enum class Task { Begin, Save, Release, Retire };

    struct Job {
        Task task = Task::Save;
        GameKey key;
        std::shared_ptr<const Record> record; ///< To begin or to save.
        std::optional<GameKey> playedBefore;  ///< To begin: playedLast_ as it was then.
    };

    void notePlayed(const Record& record);
    /// The game's latest save, if that is not on disk.
    std::shared_ptr<const Record> unwritten(const GameKey& key) const;
    void enqueue(Job job);
    /// Needs the mutex held.
    void wakeWriter();
    void read(std::function<void()> reading, std::function<void()> then);
    void runWriter();
    std::optional<WriteError> perform(const Job& job);
    void publish(std::vector<Job> refused = {});
    void post(std::function<void()> emitter);

    QHash<GameKind, std::optional<GameKey>> playedLast_; ///< Against the computer.

    // The writer's while it runs, otherwise the caller's.
    UnfinishedFiles files_;
    bool failing_ = false;

    mutable std::mutex mutex_;
    UnfinishedGames onDisk_;
    std::vector<Job> running_;
    std::vector<Job> waiting_;
    int writesDue_ = 0; ///< Runs of the writer that have not ended.

    QThreadPool writer_; ///< Of one thread. Last, so that it has finished before the rest goes.
};

} // namespace gridfire::storage
