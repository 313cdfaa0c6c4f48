#include "storage/disk/history.h"

#include "record/text.h"
#include "storage/disk/files.h"
#include "storage/disk/history_index.h"

#include <QDirIterator>
#include <QSet>
#include <QTextStream>

namespace gridfire::storage {
namespace {

/// Empty when the file cannot be read.
QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// With the number of moves, so that a game left unfinished counts again once it is played on.
QString resetLineFor(const GameSummary& game)
{
    return game.header.id.toString(QUuid::WithoutBraces) + ' ' + QString::number(game.moves);
}

/// A reset's file has its time, then a line for each game that the history held, so that it means the same
/// whatever the clock said or will say. Release 1.0.0 wrote the time alone, which leaves out every earlier
/// game.
Standings divide(std::vector<GameSummary> games, const QString& resetPath)
{
    QTextStream lines(contentsOf(resetPath));
    lines.skipWhiteSpace();
    const QDateTime time = QDateTime::fromString(lines.readLine().trimmed(), Qt::ISODateWithMs);
    QSet<QString> listed;
    for (lines.skipWhiteSpace(); !lines.atEnd(); lines.skipWhiteSpace())
        listed << lines.readLine().simplified();
    const bool byTime = listed.isEmpty() && time.isValid() && !Recency().inFuture(time);

    std::vector<GameSummary> counted;
    std::vector<GameSummary> uncounted;
    for (GameSummary& game : games) {
        const bool reset =
            byTime ? game.header.lastMove <= time : !listed.isEmpty() && listed.contains(resetLineFor(game));
        const bool counts = (game.finished() || game.personMoved) && !game.scenario && !reset;
        (counts ? counted : uncounted).push_back(std::move(game));
    }
    return Standings(std::move(counted), std::move(uncounted));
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
        if (stop.stop_requested())
            return;
        IndexEntry& entry = index[file.fileName()] = {stampOf(file)};
        if (const auto record = readRecord(file.filePath()))
            entry.game = summarise(*record);
        else if (record.error().cause == ReadCause::Unreadable)
            entry.stamp = {}; // So that it is tried again next time.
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
    QString text = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs) + '\n';
    for (const GameSummary& game : games)
        text += resetLineFor(game) + '\n';
    return writeAtomically(resetPath(), text.toUtf8());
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
        // The history has all that the record could add. Of two equal endings, the first stands.
        if (kept && continues(*kept, record) && (!continues(record, *kept) || isClosed(*kept))) {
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

bool History::givesAway(const Record& record, std::vector<Record> others) const
{
    QStringList files = savesOf(record);
    // Its saves may have been renamed, which matters only where a game is taken up part way.
    if (hasMoves(record) && !isOver(record)) {
        for (const GameSummary& past : gamesWhere("id", record.header.id.toString(QUuid::WithoutBraces))) {
            if (past.header.id == record.header.id)
                files += past.copies + QStringList(past.path);
        }
        files.removeDuplicates();
    }
    for (const QString& path : std::as_const(files)) {
        if (auto other = readRecord(path))
            others.push_back(*std::move(other));
    }
    for (const Record& save : others) {
        if (save.header.id == record.header.id &&
            (save.header.assisted || (hasMoves(save) && !continues(record, withoutUndoable(save)))))
            return true;
    }

    // Only a seed that the player chose comes twice, which spares most games a look at the whole history.
    const auto game = record.kind()->mayRepeatSecret(record) ? summarise(record) : std::nullopt;
    if (!game || game->secret.isEmpty())
        return false;
    std::vector<GameSummary> earlier = gamesWhere("seed", seedText(record.header.seed));
    for (const Record& other : others) {
        if (auto summary = summarise(other))
            earlier.push_back(*std::move(summary));
    }
    return std::ranges::any_of(earlier, [&](const GameSummary& other) {
        const bool looked = other.personMoved || other.header.assisted;
        return looked && other.header.id != game->header.id && other.header.seed == game->header.seed &&
               other.secret == game->secret;
    });
}

} // namespace gridfire::storage
