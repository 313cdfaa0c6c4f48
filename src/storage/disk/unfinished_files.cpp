#include "storage/disk/unfinished_files.h"

#include "record/text.h"
#include "storage/disk/files.h"
#include "storage/disk/history.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QLockFile>
#include <QThread>

namespace gridfire::storage {

/// Tells other windows that an unfinished game's file is in use, for as long as this object lives.
class SlotLock {
public:
    enum class Claim { Taken, Busy, Failed };

    explicit SlotLock(const QString& gamePath) : file_(gamePath + ".lock") {}

    /// Whether a living window has the file, this one included.
    static bool isHeld(const QString& gamePath)
    {
        SlotLock lock(gamePath);
        return QFileInfo::exists(lock.file_.fileName()) && lock.claim() == Claim::Busy;
    }

    /// Does not wait. QLockFile takes over at once from a process that it can tell has died. That leaves a
    /// lock emptied by a kill, one made under an old host name, and any on a full disk.
    Claim claim()
    {
        constexpr int kLockWritingMs = 50;
        file_.setStaleLockTime(0); // A game may last for days.
        if (!file_.tryLock(0) && file_.error() == QLockFile::LockFailedError) {
            if (!file_.getLockInfo(nullptr, nullptr, nullptr))
                QThread::msleep(kLockWritingMs); // Its owner may be creating it this instant.
            // The system refuses this for as long as a living process holds the file.
            if (file_.removeStaleLockFile())
                file_.tryLock(0);
        }
        if (!file_.isLocked())
            return file_.error() == QLockFile::LockFailedError ? Claim::Busy : Claim::Failed;
        born_ = QFileInfo(file_.fileName()).birthTime();
        return Claim::Taken;
    }

    /// False once the lock file has been deleted, even if another window has since made one of that name.
    /// Either sign alone can mislead: two sandboxes give the same process id, and some file systems keep no
    /// birth time.
    bool intact() const
    {
        qint64 process = 0;
        return file_.getLockInfo(&process, nullptr, nullptr) &&
               process == QCoreApplication::applicationPid() &&
               QFileInfo(file_.fileName()).birthTime() == born_;
    }

private:
    QLockFile file_;
    QDateTime born_;
};

namespace {

using Claim = SlotLock::Claim;

/// Far quicker than reading the record, which replays it.
QDateTime glanceAtLastMove(const QString& path)
{
    const auto bytes = readBytes(path);
    const QJsonDocument json = bytes ? QJsonDocument::fromJson(*bytes) : QJsonDocument();
    const QDateTime written = QDateTime::fromString(json["last_move"].toString(), Qt::ISODateWithMs);
    return written.isValid() ? written : QFileInfo(path).lastModified();
}

} // namespace

void UnfinishedFiles::scan()
{
    const QStringList present = paths();
    std::erase_if(files_,
                  [&](const auto& file) { return !present.contains(file.first) && !holds(file.first); });
    for (const QString& path : present)
        look(path);
}

std::optional<GameKey> UnfinishedFiles::findLatest()
{
    const Recency recency;
    std::multimap<std::pair<bool, qint64>, QString, std::greater<>> latestFirst;
    for (const QString& path : paths())
        latestFirst.emplace(recency(glanceAtLastMove(path)), path);
    for (const auto& [time, path] : latestFirst) {
        if (const File& file = look(path); file.record && !file.otherWindowHasIt)
            return keyOf(*file.record);
    }
    return std::nullopt;
}

UnfinishedGames UnfinishedFiles::games() const
{
    UnfinishedGames games;
    for (const auto& [path, file] : files_) {
        if (file.record) {
            const Holder other = file.otherWindowHasIt ? Holder::OtherWindow : Holder::Nobody;
            games.push_back({keyOf(*file.record), file.record, holds(path) ? Holder::ThisWindow : other});
        }
    }
    return games;
}

std::optional<Record> UnfinishedFiles::claim(const GameKey& key)
{
    forgetLostLock(key);
    if (slots_.contains(key))
        return *files_.at(slots_[key].path).record;
    // There are several if two windows have played one game.
    std::multimap<QDateTime, QString, std::greater<>> latestFirst;
    for (const auto& [path, file] : files_) {
        if (file.record && keyOf(*file.record) == key)
            latestFirst.emplace(file.record->header.lastMove, path);
    }
    for (const auto& [time, path] : latestFirst) {
        auto lock = std::make_shared<SlotLock>(path);
        const Claim claimed = lock->claim();
        if (claimed == Claim::Busy) {
            files_[path].otherWindowHasIt = true;
            continue;
        }
        const auto record = look(path).record;
        if (!record || keyOf(*record) != key)
            continue;
        // On a read-only or full disk no lock can be made, but the game can still be played.
        files_[path].otherWindowHasIt = false;
        if (claimed == Claim::Taken) {
            removeHalfWrittenCopies(path);
            slots_[key] = {path, std::move(lock), true, record->kind()->isSettingUp(*record)};
        }
        return *record;
    }
    return std::nullopt;
}

void UnfinishedFiles::release(const GameKey& key)
{
    forgetLostLock(key);
    slots_.erase(key);
}

void UnfinishedFiles::retire(const GameKey& key)
{
    if (const auto record = claim(key); record && slots_.contains(key))
        moveOut(slots_[key].path, *record);
    release(key);
}

void UnfinishedFiles::expectOtherBranch(const GameKey& key)
{
    if (slots_.contains(key))
        slots_[key].sameBranch = false;
}

std::optional<WriteError> UnfinishedFiles::write(Record record)
{
    if (auto error = claimFileFor(record))
        return error;
    const GameKey key = keyOf(record);
    Slot& slot = slots_.at(key);
    const bool over = isClosed(record);
    const bool placing = record.kind()->isSettingUp(record);
    // Once more at the end, since another window may have played a copy of the game meanwhile.
    markIfAssisted(record, slot.path, !slot.sameBranch || slot.placing != placing || over);
    if (auto error = writeResumable(slot.path, record)) {
        if (!slot.sameBranch)
            release(key);
        return error;
    }
    slot.sameBranch = true;
    slot.placing = placing;
    files_[slot.path] = {stampOf(QFileInfo(slot.path)),
                         over ? nullptr : std::make_shared<const Record>(record)};
    if (over) {
        moveOut(slot.path, record);
        release(key);
    }
    return std::nullopt;
}

QString UnfinishedFiles::stemFor(GameKind kind) const
{
    return unfinishedFolder(root_) + '/' + toQString(kind->name());
}

QStringList UnfinishedFiles::paths() const
{
    QStringList paths;
    for (const GameKind kind : allGames())
        paths += numberedFiles(stemFor(kind));
    return paths;
}

bool UnfinishedFiles::holds(const QString& path) const
{
    return std::ranges::any_of(slots_, [&path](const auto& slot) { return slot.second.path == path; });
}

const UnfinishedFiles::File& UnfinishedFiles::look(const QString& path)
{
    File& file = files_[path];
    if (holds(path))
        return file;
    file.otherWindowHasIt = SlotLock::isHeld(path);
    if (const FileStamp stamp = stampOf(QFileInfo(path)); std::exchange(file.stamp, stamp) == stamp)
        return file;
    auto found = readRecord(path);
    // A game that cannot be resumed may still be under way in the window that has it.
    const bool playable = found && canResume(*found);
    if (!playable && file.otherWindowHasIt)
        file.stamp = {};
    else if (!playable && QFileInfo::exists(path))
        clearAway(path, found);
    file.record = playable ? std::make_shared<const Record>(*std::move(found)) : nullptr;
    return file;
}

/// What cannot be moved stays, and a later launch tries again.
void UnfinishedFiles::clearAway(const QString& path, const Result<Record, ReadError>& found)
{
    // A newer Gridfire, or a later try, may well read it.
    if (!found && (found.error().cause == ReadCause::TooNew || found.error().cause == ReadCause::Unreadable))
        return emit setAside(path, found.error());
    SlotLock lock(path);
    if (lock.claim() != Claim::Taken || stampOf(QFileInfo(path)) != files_[path].stamp)
        return;
    if (found)
        return static_cast<void>(archive(path, *found));
    const QString damaged = root_ + "/damaged";
    const QString target = freeNumberedPath(damaged + '/' + QFileInfo(path).baseName().section('-', 0, 0));
    if (!makeFolder(damaged) && !moveFile(path, target))
        emit setAside(target, found.error());
}

/// Someone has deleted the lock file, so the game's file may be another window's by now.
void UnfinishedFiles::forgetLostLock(const GameKey& key)
{
    const auto slot = slots_.find(key);
    if (slot == slots_.end() || slot->second.lock->intact())
        return;
    lostLocks_.push_back(std::move(slot->second.lock));
    slots_.erase(slot);
}

std::optional<WriteError> UnfinishedFiles::claimFileFor(const Record& record)
{
    constexpr int kMaxFilesOfAKind = 10'000;
    const QString folder = unfinishedFolder(root_);
    // Each time, since the folder may have been deleted in the middle of a game.
    if (auto error = makeFolder(folder))
        return error;
    const GameKey key = keyOf(record);
    forgetLostLock(key);
    if (!slots_.contains(key)) {
        scan();
        claim(key);
        expectOtherBranch(key);
    }
    if (slots_.contains(key) && (slots_[key].sameBranch || makeRoomFor(record, slots_[key].path)))
        return std::nullopt;
    release(key);
    for (int number = 1; number <= kMaxFilesOfAKind; ++number) {
        const QString path = numberedPath(stemFor(record.kind()), number);
        auto lock = std::make_shared<SlotLock>(path);
        const Claim claimed = QFileInfo::exists(path) || holds(path) ? Claim::Busy : lock->claim();
        if (claimed == Claim::Failed)
            break;
        if (claimed == Claim::Taken && !QFileInfo::exists(path)) {
            removeHalfWrittenCopies(path);
            slots_[key] = {path, std::move(lock)};
            return std::nullopt;
        }
    }
    return WriteError{QFileInfo(folder).isWritable() ? WriteCause::CannotWrite : WriteCause::CannotCreate,
                      folder};
}

/// False when the file holds moves that the record lacks, and has to stay as it is.
bool UnfinishedFiles::makeRoomFor(const Record& record, const QString& path)
{
    const auto found = files_.at(path).record;
    if (found->header.assisted)
        assisted_ = record.header.id;
    return continues(record, *found) || moveOut(path, *found);
}

void UnfinishedFiles::markIfAssisted(Record& record, const QString& ownFile, bool lookAround)
{
    const QUuid game = record.header.id;
    if (record.header.assisted || record.network) // The other side notices a game that has been wound back.
        return;
    if (lookAround && game != assisted_) {
        scan();
        std::vector<Record> others;
        for (const auto& [path, file] : files_) {
            if (path != ownFile && file.record && file.record->kind() == record.kind())
                others.push_back(*file.record);
        }
        if (History(root_).givesAway(record, std::move(others)))
            assisted_ = game;
    }
    record.header.assisted = game == assisted_;
    if (record.header.assisted)
        emit foundAssisted(game);
}

/// Reports the first of a run of failures.
bool UnfinishedFiles::moveOut(const QString& path, const Record& record)
{
    const auto error = archive(path, record);
    if (!error)
        files_.erase(path);
    if (!std::exchange(movingFails_, error.has_value()) && error)
        emit cannotMoveOut(*error);
    return !error;
}

std::optional<WriteError> UnfinishedFiles::archive(const QString& path, const Record& record) const
{
    if (!hasMoves(record) && !(record.network && canResume(record)) && QFile::remove(path))
        return std::nullopt;
    // An older release may have left it plain. If it cannot be sealed, it is still better kept than lost.
    if (keepsSecrets(record) || (record.network && record.network->link)) {
        Record withoutChat = record;
        if (withoutChat.network)
            withoutChat.network->chat.clear();
        static_cast<void>(writeResumable(path, withoutChat));
    }
    const auto kept = History(root_).takeOver(path, record);
    return kept ? std::nullopt : std::optional(kept.error());
}

} // namespace gridfire::storage
