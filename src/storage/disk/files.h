#pragma once

#include "common/result.h"
#include "record/errors.h"
#include "record/record.h"

namespace gridfire::storage {

inline constexpr QLatin1String kRecordSuffix(".gridfire");

/// Ranks times from old to recent. One in the future came from a wrong clock, and ranks below all the others,
/// since it would otherwise stay "the latest" for years.
class Recency {
public:
    std::pair<bool, qint64> operator()(const QDateTime& time) const
    {
        return {!inFuture(time), time.toMSecsSinceEpoch()};
    }

    bool inFuture(const QDateTime& time) const { return time.toMSecsSinceEpoch() > horizon_; }

private:
    /// Two clocks that are both "right" may differ by this much.
    static constexpr qint64 kSlackMs = 5 * 60 * 1000;

    qint64 horizon_ = QDateTime::currentMSecsSinceEpoch() + kSlackMs;
};

/// Where the unfinished games and the history are kept. The application's name must be set.
QString dataFolder();

inline QString unfinishedFolder(const QString& root)
{
    return root + "/unfinished";
}

/// "stem.gridfire" for number 1, then "stem-2.gridfire" and so on.
QString numberedPath(const QString& stem, int number);
/// The first of those paths that nothing has yet.
QString freeNumberedPath(const QString& stem);
/// The files that numberedPath() could have named, the latest written first. A user's copy is not among them.
QStringList numberedFiles(const QString& stem);

/// Reads little more of the file than a record may hold.
Result<QByteArray, ReadError> readBytes(const QString& path);
/// Checks it as decode() does.
Result<Record, ReadError> readRecord(const QString& path);

enum class Readers { Anyone, Owner };

/// Replaces the file in one step, or leaves it as it was and says why. A seat key is left out.
[[nodiscard]] std::optional<WriteError> writeRecord(const QString& path, const Record& record);
/// The same for the file that a game is resumed from: it keeps a seat key, and is then its owner's alone.
[[nodiscard]] std::optional<WriteError> writeResumable(const QString& path, const Record& record);
[[nodiscard]] std::optional<WriteError> writeAtomically(const QString& path, const QByteArray& bytes,
                                                        Readers readers = Readers::Anyone);

/// Removes what a kill in the middle of writeAtomically() left beside `path`, and nothing that may be a
/// user's.
void removeHalfWrittenCopies(const QString& path);

/// Creates the folder and its parents, where they are missing.
[[nodiscard]] std::optional<WriteError> makeFolder(const QString& path);

/// Renames in one step, over any file at `to`. Across file systems it copies, and then removes `from`.
[[nodiscard]] std::optional<WriteError> moveFile(const QString& from, const QString& to);

/// On Windows a file cannot be renamed or replaced while a virus scanner or an indexer has it open, which
/// they do for a moment after each write. Elsewhere a rename that failed would fail again.
#ifdef Q_OS_WIN
inline constexpr int kRenameTries = 8;
#else
inline constexpr int kRenameTries = 1;
#endif

/// Calls `attempt` until it returns true, at most `tries` times. The pauses double, from 10 ms.
void retryWhileHeld(const std::function<bool()>& attempt, int tries = kRenameTries);

} // namespace gridfire::storage
