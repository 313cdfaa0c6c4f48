#pragma once

#include "storage/disk/history.h"
#include "storage/disk/slot_lock.h"

#include <functional>
#include <map>
#include <memory>

namespace gridfire::storage {

/// The file in which one window keeps its unfinished game of one kind.
///
/// There are several such files, each with a lock. A slot resumes the most recent game that no other window
/// holds. A new game displaces only the one that this window was playing or was offered, and otherwise takes
/// a free file. Every change is one rename, so a kill at any instant loses no game. Not thread-safe.
class Slot {
public:
    struct Listener {
        std::function<void(const QString& path, const ReadError& error)> setAside;
        std::function<void(const WriteError& error)> cannotMoveOut;
        std::function<void(const QUuid& game)> foundAssisted;
    };

    Slot(const QString& root, GameKind kind, Listener listener);

    /// Reads its files now, so that peek() and resume() need not.
    void readAhead();
    /// The game that this slot holds, or else the one it would take.
    std::optional<Record> peek();
    /// The same, but the game is now this window's until it ends, is displaced or is released.
    std::optional<Record> resume();
    /// Lets other windows have the game.
    void release();

    /// The next write is of another game, or of another branch of this one.
    void expectNewGame() { owner_ = QUuid(); }
    /// Moves the displaced game out to the history, unless it has no move, writes this one, and moves it out
    /// too if it is over. A game that cannot be moved out stays in its file, which the listener hears of;
    /// that is no failure to write.
    [[nodiscard]] std::optional<WriteError> write(Record record);

private:
    using Claim = SlotLock::Claim;

    struct FileRead {
        QDateTime modified;
        qint64 size = 0;
        Result<Record, ReadError> record;
    };

    Claim claim(const QString& path);
    std::optional<WriteError> claimFileFor(const Record& record);
    void forgetLostLock();
    void markIfAssisted(Record& record, bool lookAround);
    Result<Record, ReadError> read(const QString& path) const;
    std::optional<Record> readUnfinished(const QString& path);
    bool makeRoomFor(const Record& record);
    bool movedOut(const std::optional<WriteError>& error);
    bool leaveInPlace(const QString& path, const ReadError& error);
    std::optional<WriteError> archive(const QString& path, const Record& record);
    std::optional<WriteError> setAside(const QString& path, const ReadError& error);

    QString folder() const;
    QString stem() const { return folder() + '/' + name_; }

    QString root_;
    QString name_;
    Listener listener_;
    QString path_;
    std::unique_ptr<SlotLock> lock_;
    /// Kept, since letting go of one would delete whatever lock file now has its name.
    std::vector<std::unique_ptr<SlotLock>> lostLocks_;
    QUuid owner_;        ///< The game that may overwrite the file as it likes, since undo shortens a record.
    QUuid displaceable_; ///< The game that this window last played or was offered.
    QUuid assisted_;     ///< A game found assisted on disk, whatever an older copy of it says.
    bool placing_ = false;   ///< The battle in the file has not begun.
    bool gameEnded_ = false; ///< From then on, a game that is only peeked at is some other window's.
    bool movingFails_ = false;
    QStringList leftInPlace_;
    std::map<QString, FileRead> readAhead_; ///< By path. Emptied by the first write.
};

} // namespace gridfire::storage
