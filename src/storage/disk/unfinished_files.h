#pragma once

#include "common/result.h"
#include "record/errors.h"
#include "storage/disk/history_index.h"

#include <QObject>

namespace gridfire::storage {

class SlotLock;

enum class Holder { Nobody, ThisWindow, OtherWindow };

struct UnfinishedGame {
    GameKey key;
    std::shared_ptr<const Record> record;
    Holder holder = Holder::Nobody;
};

/// Each game once, the one with the latest move first.
using UnfinishedGames = std::vector<UnfinishedGame>;

/// The folder of unfinished games, as one window sees it. Each game has a file, which only the window that
/// holds its lock may write. Every change is one rename, so a kill at any instant loses no game. A file is
/// read again only when it has changed. Not thread-safe.
class UnfinishedFiles : public QObject {
    Q_OBJECT

public:
    explicit UnfinishedFiles(QString root) : root_(std::move(root)) {}

    /// Looks at every file, and clears away finished games and damaged files.
    void scan();
    /// The latest game that no other window holds. It reads as few files as it can.
    std::optional<GameKey> findLatest();
    /// As far as they have been looked at. It touches no file.
    UnfinishedGames games() const;

    /// No other window gets the game from now on, until it ends or is released. Nothing if one has it.
    std::optional<Record> claim(const GameKey& key);
    void release(const GameKey& key);
    /// Moves the game to the history as it is, or drops it if it has no move.
    void retire(const GameKey& key);

    /// The next write may be of another branch of the game, so what its file holds has to be kept.
    void expectOtherBranch(const GameKey& key);
    /// A game that is over goes on to the history. If it cannot, it stays in its file, and cannotMoveOut()
    /// is emitted; that is no failure to write.
    [[nodiscard]] std::optional<WriteError> write(Record record);

signals:
    void setAside(const QString& path, const gridfire::storage::ReadError& error);
    void cannotMoveOut(const gridfire::storage::WriteError& error);
    void foundAssisted(const QUuid& game);

private:
    struct File {
        FileStamp stamp;
        std::shared_ptr<const Record> record; ///< Null if it holds no game to go on with.
        bool otherWindowHasIt = false;
    };

    /// A file that this window holds.
    struct Slot {
        QString path;
        std::shared_ptr<SlotLock> lock;
        bool sameBranch = false; ///< It may be overwritten with fewer moves, as undo does.
        bool placing = false;    ///< The players in it were still choosing their secrets.
    };

    QStringList paths() const;
    bool holds(const QString& path) const;
    const File& look(const QString& path);
    void clearAway(const QString& path, const Result<Record, ReadError>& found);
    void forgetLostLock(const GameKey& key);
    std::optional<WriteError> claimFileFor(const Record& record);
    bool makeRoomFor(const Record& record, const QString& path);
    void markIfAssisted(Record& record, const QString& ownFile, bool lookAround);
    bool moveOut(const QString& path, const Record& record);
    std::optional<WriteError> archive(const QString& path, const Record& record) const;
    QString stemFor(GameKind kind) const;

    QString root_;
    std::map<QString, File> files_; ///< By path.
    std::map<GameKey, Slot> slots_;
    /// Kept, since letting go of one would delete whatever lock file now has its name.
    std::vector<std::shared_ptr<SlotLock>> lostLocks_;
    QUuid assisted_; ///< A game found assisted on disk, whatever an older copy of it says.
    bool movingFails_ = false;
};

} // namespace gridfire::storage
