#pragma once

#include "storage/statistics/summary.h"

#include <QFileInfo>

#include <map>

namespace gridfire::storage {

/// Tells whether a file has changed since it was summarised.
struct FileStamp {
    qint64 size = 0;
    qint64 modified = 0;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

inline FileStamp stampOf(const QFileInfo& file)
{
    return {file.size(), file.lastModified().toMSecsSinceEpoch()};
}

struct IndexEntry {
    FileStamp stamp;
    std::optional<GameSummary> game; ///< Nothing for a file with no summary, which is then not read again.

    friend bool operator==(const IndexEntry&, const IndexEntry&) = default;
};

/// A cache of the history's summaries, by file name. The records are the truth; this can always be thrown
/// away.
using HistoryIndex = std::map<QString, IndexEntry>;

QByteArray encodeIndex(const HistoryIndex& index);

/// Empty when the bytes are damaged, or were written by another version. The summaries have no paths.
HistoryIndex decodeIndex(const QByteArray& bytes);

} // namespace gridfire::storage
