#pragma once

#include "storage/history.h"

#include <QLockFile>

#include <functional>
#include <memory>

namespace gridfire::storage {

/// The file in which one window keeps its unfinished game of one kind.
///
/// There are as many such files as there have been windows at once, each with a lock. A slot takes the most
/// recent game that no other window holds, or else a new file. Every change is one rename, so a kill at any
/// instant leaves each game in exactly one place. Not thread-safe.
class Slot {
public:
    struct Listener {
        std::function<void(const QString& path)> archived;
        std::function<void(const QString& path, const ReadError& error)> setAside;
    };

    Slot(const QString& root, GameKind kind, Listener listener);

    /// The game that this slot holds, or else the one it would take.
    std::optional<Record> peek();
    /// The same, but the game is now this window's until it ends, is displaced or is released.
    std::optional<Record> resume();
    /// Lets other windows have the game.
    void release();

    /// The next write is of another game, or of another branch of this one.
    void expectNewGame() { owner_ = QUuid(); }
    /// Moves any other game out to the history, writes this one, and moves it out too if it is over.
    [[nodiscard]] std::optional<WriteError> write(const Record& record);

private:
    enum class Claim { Taken, Busy, Failed };

    Claim claim(const QString& path);
    std::optional<WriteError> claimForWriting();
    QStringList savedGames() const;
    std::optional<Record> readUnfinished(const QString& path);
    std::optional<WriteError> makeRoomFor(const Record& record);
    std::optional<WriteError> archive(const QString& path, const Record& record);
    std::optional<WriteError> setAside(const QString& path, const ReadError& error);

    QString folder() const { return root_ + "/unfinished"; }

    QString root_;
    QString name_;
    Listener listener_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
    QUuid owner_; ///< The game that may overwrite the file as it likes, since undo shortens a record.
};

} // namespace gridfire::storage
