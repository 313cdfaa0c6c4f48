#include "storage/history.h"

#include "storage/files.h"
#include "storage/history_index.h"
#include "storage/json_field.h"

#include <QDirIterator>

#include <algorithm>

namespace gridfire::storage {
namespace {

/// Empty when the file cannot be read.
QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

FileStamp stampOf(const QFileInfo& file)
{
    return {file.size(), file.lastModified().toMSecsSinceEpoch()};
}

IndexEntry entryFor(const QString& path, FileStamp stamp)
{
    const auto record = readRecord(path);
    if (record)
        return {stamp, summarise(*record)};
    // A file that could not even be opened gets no stamp, so that it is tried again next time.
    return {record.error().cause == ReadCause::Unreadable ? FileStamp{} : stamp};
}

/// Brings the index into line with the folder, and says whether that changed it.
bool refresh(HistoryIndex& index, const QString& folder, const std::stop_token& stop)
{
    HistoryIndex fresh;
    bool changed = false;
    for (QDirIterator files(folder, QDir::Files); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        const QString name = file.fileName();
        const FileStamp stamp = stampOf(file);
        if (const auto known = index.find(name); known != index.end() && known->second.stamp == stamp) {
            fresh.insert(index.extract(known));
        } else if (name.endsWith(kRecordSuffix) && !stop.stop_requested()) {
            fresh[name] = entryFor(file.filePath(), stamp);
            changed = true;
        }
    }
    changed = changed || !index.empty();
    index = std::move(fresh);
    return changed;
}

} // namespace

std::vector<GameSummary> History::games(const std::stop_token& stop) const
{
    HistoryIndex index = decodeIndex(contentsOf(indexPath()));
    if (refresh(index, folder(), stop))
        static_cast<void>(writeAtomically(indexPath(), encodeIndex(index))); // Failing only costs time.
    if (stop.stop_requested())
        return {};

    std::vector<GameSummary> games;
    for (auto& [name, entry] : index) {
        if (entry.game)
            games.emplace_back(*std::move(entry.game)).path = folder() + '/' + name;
    }
    std::ranges::sort(games, [](const GameSummary& a, const GameSummary& b) {
        return a.header.lastMove != b.header.lastMove ? a.header.lastMove > b.header.lastMove
                                                      : a.path < b.path;
    });
    return games;
}

std::vector<GameSummary> History::counted(std::vector<GameSummary> games) const
{
    const QDateTime since =
        QDateTime::fromString(QString::fromLatin1(contentsOf(resetPath()).trimmed()), Qt::ISODateWithMs);
    std::erase_if(games, [&](const GameSummary& game) {
        return game.verdict == Verdict::Unfinished || (since.isValid() && game.header.lastMove <= since);
    });
    return games;
}

std::optional<WriteError> History::resetStatistics() const
{
    if (auto error = makeFolder(root_))
        return error;
    const QString now = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
    return writeAtomically(resetPath(), now.toLatin1() + '\n');
}

Result<QString, WriteError> History::takeOver(const QString& path, const Record& record) const
{
    if (const auto error = makeFolder(folder()))
        return *error;
    const QString stem = folder() + '/' + toQString(kGameNames[record.kind()]) + '-' +
                         record.header.id.toString(QUuid::WithoutBraces);
    for (int branch = 1;; ++branch) {
        const QString target = numberedPath(stem, branch);
        if (QFileInfo::exists(target)) {
            const auto kept = readRecord(target);
            if (!kept || !(continues(record, *kept) || continues(*kept, record)))
                continue;
            if (!continues(record, *kept)) {
                QFile::remove(path); // The history holds every move of it, and more.
                return target;
            }
        }
        if (const auto error = moveFile(path, target))
            return *error;
        return target;
    }
}

} // namespace gridfire::storage
