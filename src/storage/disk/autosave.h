#pragma once

#include "record/errors.h"
#include "record/record.h"

#include <QObject>
#include <QThreadPool>

#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace gridfire::storage {

class Slot;

/// Keeps one window's unfinished games on disk, one of each kind, and moves those that end or are displaced
/// to the history. begin() and save() return at once; the writing is done on another thread.
///
/// Call it from the thread it lives on. Its signals always arrive there later, through the event loop.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// `root` is dataFolder(), or a stand-in for it. Touches no file yet.
    explicit Autosave(const QString& root, QObject* parent = nullptr);
    /// Flushes.
    ~Autosave() override;

    /// Reads the unfinished games on the other thread, and then calls `then` on this one. Until a file
    /// changes, peek() and resume() then need not read it. Call nothing else meanwhile, since it would wait.
    void readAhead(std::function<void()> then);

    /// The unfinished game that resume() would give; never one that another window holds.
    std::optional<Record> peek(GameKind kind);
    /// The same, and from now on no other window gets it.
    std::optional<Record> resume(GameKind kind);
    /// Resumes the game with the latest move, of either kind, and releases the other.
    std::optional<Record> resumeLatest();
    /// Leaves the game on disk for any window to resume.
    void release(GameKind kind);

    /// Starts saving a new or an opened game. The one that it displaces goes to the history.
    void begin(Record record);
    /// Saves the game again after a move or an undo. One that is over goes to the history.
    void save(Record record);

    /// True from a save until settled(). Saves made meanwhile are merged into one write, so whoever wants a
    /// crash to cost at most one move holds back the computer's next one while this is true.
    bool busy() const;
    /// False while the disk refuses the latest save of that kind. Ask when it is not busy.
    bool hasWritten(GameKind kind) const { return !unwritten(kind); }
    /// Waits for the writing, and tries once more whatever failed before.
    void flush();

signals:
    /// Everything is on disk, or has failed.
    void settled();
    /// Not emitted again until a write has succeeded. The last good file stays, and the next save tries
    /// again. Also emitted once when games cannot be moved to the history; saving then goes on.
    void failed(const gridfire::storage::WriteError& error);
    /// An autosave could not be read, and is kept at `path`: a damaged one has been moved there, while one
    /// that is too new or would not open is where it was.
    void setAside(const QString& path, const gridfire::storage::ReadError& error);
    /// The data folder shows that the player could know this game's secrets, so it was saved as assisted.
    void foundAssisted(const QUuid& game);

private:
    struct Job {
        Record record;
        bool newGame = false;
    };

    /// Each kind has its own, so that a job that keeps failing does not hold up the other game.
    struct Queue {
        std::deque<Job> jobs;
        bool failing = false; ///< Only the writer uses it.
    };

    Slot& slotFor(GameKind kind) { return *slots_.at(indexOf(kind)); }
    /// The latest save of a kind that the disk has refused.
    std::optional<Record> unwritten(GameKind kind) const;
    void enqueue(Job job);
    void runWriter();
    void drain(Queue& queue, std::unique_lock<std::mutex>& lock);
    bool write(const Job& job, Queue& queue);
    void post(std::function<void()> emitter);
    // These need the mutex held.
    void wakeWriter();
    static void keepForRetry(Job job, std::deque<Job>& jobs);

    // The writer's while it runs, otherwise the caller's.
    std::vector<std::unique_ptr<Slot>> slots_;

    mutable std::mutex mutex_;
    std::vector<Queue> queues_{allGames().size()};
    int writesDue_ = 0; ///< Runs of the writer that have not ended.

    QThreadPool writer_; ///< Of one thread. Last, so that it has finished before the rest goes.
};

} // namespace gridfire::storage
