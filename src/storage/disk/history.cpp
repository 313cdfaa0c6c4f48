#include "storage/disk/history.h"

#include "record/text.h"
#include "storage/disk/files.h"
#include "storage/disk/history_index.h"
#include "storage/disk/recency.h"
#include "storage/disk/statistics_reset.h"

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

Standings divide(std::vector<GameSummary> games, const QString& resetPath)
{
    const StatisticsReset reset(contentsOf(resetPath));
    std::vector<GameSummary> counted;
    std::vector<GameSummary> uncounted;
    for (GameSummary& game : games) {
        const bool counts = (game.finished() || game.personMoved) && !game.scenario && !reset.leavesOut(game);
        (counts ? counted : uncounted).push_back(std::move(game));
    }
    return Standings(std::move(counted), std::move(uncounted));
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

/// Takes out of the index the files that have gone or changed, and gives those that it then lacks.
QFileInfoList dropStaleEntries(HistoryIndex& index, const QString& folder)
{
    HistoryIndex fresh;
    QFileInfoList unknown;
    for (QDirIterator files(folder, QDir::Files); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        const auto known = index.find(file.fileName());
        if (known != index.end() && known->second.stamp == stampOf(file))
            fresh.insert(index.extract(known));
        else if (file.fileName().endsWith(kRecordSuffix))
            unknown << file;
    }
    index = std::move(fresh);
    return unknown;
}

void addEntries(HistoryIndex& index, const QFileInfoList& files, const std::stop_token& stop)
{
    for (const QFileInfo& file : files) {
        if (!stop.stop_requested())
            index[file.fileName()] = entryFor(file.filePath(), stampOf(file));
    }
}

/// A key's string, found without parsing the file. Empty unless it is laid out as encode() does it.
QByteArray findValue(const QByteArray& file, const QByteArray& key)
{
    const QByteArray lead = "\n    \"" + key + "\": \"";
    const qsizetype start = file.indexOf(lead) + lead.size();
    return start < lead.size() ? QByteArray() : file.mid(start, file.indexOf('"', start) - start);
}

/// Whether `game` holds all that `other`, a file of the same id, does.
bool covers(const GameSummary& game, const GameSummary& other)
{
    // An untouched copy is the usual case, and needs no reading.
    if (game.header == other.header && game.moves == other.moves && game.verdict == other.verdict &&
        game.details == other.details)
        return true;
    const auto longer = readRecord(game.path);
    const auto shorter = readRecord(other.path);
    return longer && shorter && continues(*longer, *shorter);
}

/// Keeps each game at its furthest point, with its other files as copies.
std::vector<GameSummary> withoutCopies(std::vector<GameSummary> files)
{
    std::ranges::stable_sort(files, [](const GameSummary& a, const GameSummary& b) {
        return std::tie(a.header.id, b.moves) < std::tie(b.header.id, a.moves);
    });
    std::vector<GameSummary> games;
    for (GameSummary& file : files) {
        auto kept = games.rbegin();
        const auto sameId = [&] { return kept != games.rend() && kept->header.id == file.header.id; };
        while (sameId() && !covers(*kept, file))
            ++kept;
        if (sameId())
            kept->copies << file.path;
        else
            games.push_back(std::move(file));
    }
    return games;
}

std::vector<GameSummary> latestFirst(const HistoryIndex& index, const QString& folder)
{
    std::vector<GameSummary> games;
    for (const auto& [name, entry] : index) {
        if (entry.game)
            games.emplace_back(*entry.game).path = folder + '/' + name;
    }
    games = withoutCopies(std::move(games));
    const Recency recency;
    std::ranges::stable_sort(games, [&](const GameSummary& a, const GameSummary& b) {
        return recency(a.header.lastMove) > recency(b.header.lastMove);
    });
    return games;
}

/// Whether the history has all that `record` could add. Of two equal endings, the first stands.
bool supersedes(const Record& kept, const Record& record)
{
    return continues(kept, record) && (!continues(record, kept) || isClosed(kept));
}

} // namespace

std::vector<GameSummary> History::games(const std::stop_token& stop) const
{
    HistoryIndex index = decodeIndex(contentsOf(indexPath()));
    const std::size_t entriesBefore = index.size();
    const QFileInfoList unknown = dropStaleEntries(index, folder());
    addEntries(index, unknown, stop);
    if (!unknown.isEmpty() || index.size() != entriesBefore)
        static_cast<void>(writeAtomically(indexPath(), encodeIndex(index))); // Failing only costs time.
    if (stop.stop_requested())
        return {};

    return latestFirst(index, folder());
}

std::vector<GameSummary> History::gamesWhere(const QByteArray& key, const QString& value,
                                             const std::stop_token& stop) const
{
    constexpr int kMostReads = 100;
    HistoryIndex index = decodeIndex(contentsOf(indexPath()));
    std::multimap<QByteArray, QFileInfo, std::greater<>> byLastMove;
    for (const QFileInfo& file : dropStaleEntries(index, folder())) {
        if (stop.stop_requested())
            return {};
        const QByteArray bytes = contentsOf(file.filePath());
        if (const QByteArray found = findValue(bytes, key); found.isEmpty() || found == value.toUtf8())
            byLastMove.emplace(findValue(bytes, "last_move"), file);
    }
    QFileInfoList latest;
    for (auto entry = byLastMove.begin(); entry != byLastMove.end() && latest.size() < kMostReads; ++entry)
        latest << entry->second;
    addEntries(index, latest, stop);
    return latestFirst(index, folder());
}

std::vector<GameSummary> History::counted(std::vector<GameSummary> games) const
{
    return divide(std::move(games), resetPath()).games();
}

Standings History::standings(const std::stop_token& stop) const
{
    return divide(games(stop), resetPath());
}

std::optional<WriteError> History::resetStatistics(const std::vector<GameSummary>& games) const
{
    if (auto error = makeFolder(root_))
        return error;
    return writeAtomically(resetPath(), StatisticsReset::textFor(games));
}

std::optional<WriteError> History::remove(const GameSummary& game)
{
    for (const QString& path : game.copies + QStringList(game.path)) {
        if (QFile file(path); !file.remove() && file.exists())
            return WriteError{WriteCause::CannotCreate, path, file.errorString()};
    }
    return std::nullopt;
}

QStringList History::savesOf(const Record& record) const
{
    return numberedFiles(stemFor(record));
}

Result<QString, WriteError> History::takeOver(const QString& path, const Record& record) const
{
    if (const auto error = makeFolder(folder()))
        return *error;
    QString target = freeNumberedPath(stemFor(record));
    for (const QString& save : savesOf(record)) {
        const auto kept = readRecord(save);
        if (kept && supersedes(*kept, record)) {
            QFile::remove(path);
            return save;
        }
        if (kept && continues(record, withoutUndoable(*kept)) &&
            (record.header.assisted || !kept->header.assisted))
            target = save;
    }
    if (const auto error = moveFile(path, target))
        return *error;
    return target;
}

QString History::stemFor(const Record& record) const
{
    return folder() + '/' + toQString(record.kind()->name()) + '-' +
           record.header.id.toString(QUuid::WithoutBraces);
}

} // namespace gridfire::storage
