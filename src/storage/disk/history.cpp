#include "storage/disk/history.h"

#include "storage/disk/files.h"
#include "storage/disk/history_index.h"
#include "storage/record/text.h"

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

/// One continuation of a game in the history.
struct Branch {
    QString path;
    Record record;
};

struct Branches {
    std::vector<Branch> kept;
    QString freePath;
};

Branches branchesAt(const QString& stem)
{
    Branches branches;
    for (int number = 1;; ++number) {
        const QString path = numberedPath(stem, number);
        if (!QFileInfo::exists(path)) {
            branches.freePath = path;
            return branches;
        }
        if (auto record = readRecord(path))
            branches.kept.push_back({path, *std::move(record)});
    }
}

/// After a hint or an ending, the player knows more than an earlier save of the game shows.
bool gaveSomethingAway(const Branch& branch)
{
    return branch.record.header.assisted || isOver(branch.record);
}

/// Whether the history has all that `record` could add. Of two equal endings, the first stands.
bool supersedes(const Record& kept, const Record& record)
{
    return continues(kept, record) && (!continues(record, kept) || isOver(kept));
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
    const Branches branches = branchesAt(stem);
    QString target = branches.freePath;
    for (const Branch& branch : branches.kept) {
        if (supersedes(branch.record, record)) {
            QFile::remove(path);
            return branch.path;
        }
        if (continues(record, branch.record))
            target = branch.path;
    }
    if (!record.header.assisted && std::ranges::any_of(branches.kept, gaveSomethingAway)) {
        Record marked = record;
        marked.header.assisted = true;
        if (const auto error = writeRecord(path, marked))
            return *error;
    }
    if (const auto error = moveFile(path, target))
        return *error;
    return target;
}

} // namespace gridfire::storage
