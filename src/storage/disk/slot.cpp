#include "storage/disk/slot.h"

#include "record/text.h"
#include "storage/disk/files.h"
#include "storage/disk/known_secrets.h"

#include <QFileInfo>

namespace gridfire::storage {
namespace {

constexpr int kMaxSlotFiles = 1000;

bool stillPlacing(const Record& record)
{
    return record.kind()->isSettingUp(record);
}

} // namespace

Slot::Slot(const QString& root, GameKind kind, Listener listener)
    : root_(root), name_(toQString(kind->name())), listener_(std::move(listener))
{
}

void Slot::readAhead()
{
    for (const QString& path : numberedFiles(stem())) {
        const QFileInfo file(path);
        readAhead_.emplace(path, FileRead{file.lastModified(), file.size(), readRecord(path)});
    }
}

Result<Record, ReadError> Slot::read(const QString& path) const
{
    const QFileInfo file(path);
    const auto known = readAhead_.find(path);
    const bool unchanged = known != readAhead_.end() && known->second.modified == file.lastModified() &&
                           known->second.size == file.size();
    return unchanged ? known->second.record : readRecord(path);
}

std::optional<Record> Slot::peek()
{
    const bool held = lock_ != nullptr;
    const QUuid displaceable = displaceable_;
    auto record = resume();
    if (gameEnded_)
        displaceable_ = displaceable;
    if (!held)
        release();
    return record;
}

std::optional<Record> Slot::resume()
{
    forgetLostLock();
    for (const QString& path : (lock_ ? QStringList(path_) : QStringList()) + numberedFiles(stem())) {
        // On a read-only or full disk no lock can be made, but the game can still be played.
        if (claim(path) == Claim::Busy)
            continue;
        if (auto record = readUnfinished(path)) {
            owner_ = lock_ ? record->header.id : QUuid();
            displaceable_ = record->header.id;
            placing_ = stillPlacing(*record);
            return record;
        }
        release();
    }
    return std::nullopt;
}

void Slot::release()
{
    lock_.reset();
    path_.clear();
    owner_ = QUuid();
}

std::optional<WriteError> Slot::write(Record record)
{
    readAhead_.clear();
    if (auto error = claimFileFor(record))
        return error;
    const bool over = isClosed(record);
    // Once more at the end, since another window may have played a copy of the game meanwhile.
    markIfAssisted(record, record.header.id != owner_ || placing_ != stillPlacing(record) || over);
    if (auto error = writeResumable(path_, record))
        return error;
    owner_ = displaceable_ = record.header.id;
    placing_ = stillPlacing(record);
    if (over) {
        gameEnded_ = true;
        movedOut(archive(path_, record));
        release();
    }
    return std::nullopt;
}

Slot::Claim Slot::claim(const QString& path)
{
    if (lock_ && path == path_)
        return Claim::Taken;
    auto lock = std::make_unique<SlotLock>(path);
    if (const Claim result = lock->claim(); result != Claim::Taken)
        return result;
    lock_ = std::move(lock);
    path_ = path;
    removeHalfWrittenCopies(path);
    return Claim::Taken;
}

std::optional<WriteError> Slot::claimFileFor(const Record& record)
{
    // Each time, since the folder may have been deleted in the middle of a game.
    if (auto error = makeFolder(folder()))
        return error;
    forgetLostLock();
    if (lock_ && makeRoomFor(record))
        return std::nullopt;
    release();
    const QStringList saved = numberedFiles(stem());
    for (int index = 0; index < kMaxSlotFiles; ++index) {
        const int number = index + 1 - static_cast<int>(saved.size());
        const Claim result = claim(number < 1 ? saved[index] : numberedPath(stem(), number));
        if (result == Claim::Taken && makeRoomFor(record))
            return std::nullopt;
        release();
        if (result == Claim::Failed)
            break;
    }
    return WriteError{QFileInfo(folder()).isWritable() ? WriteCause::CannotWrite : WriteCause::CannotCreate,
                      folder()};
}

QString Slot::folder() const
{
    return unfinishedFolder(root_);
}

/// Someone has deleted the lock file, so the game's file may be another window's by now.
void Slot::forgetLostLock()
{
    if (!lock_ || lock_->intact())
        return;
    lostLocks_.push_back(std::move(lock_));
    release();
}

void Slot::markIfAssisted(Record& record, bool lookAround)
{
    const QUuid game = record.header.id;
    if (record.header.assisted)
        return;
    if (lookAround && game != assisted_ && couldKnowSecrets(root_, record, path_))
        assisted_ = game;
    record.header.assisted = game == assisted_;
    if (record.header.assisted)
        listener_.foundAssisted(game);
}

/// Clears away a finished game or a damaged file. Should that fail, a later game tries again and reports it.
std::optional<Record> Slot::readUnfinished(const QString& path)
{
    if (!QFileInfo::exists(path))
        return std::nullopt;
    auto record = read(path);
    if (record && canResume(*record))
        return *std::move(record);
    if (!record && leaveInPlace(path, record.error()))
        return std::nullopt;
    if (lock_)
        static_cast<void>(record ? archive(path, *record) : setAside(path, record.error()));
    return std::nullopt;
}

/// False when the claimed file holds something that has to stay there.
bool Slot::makeRoomFor(const Record& record)
{
    if (record.header.id == owner_ || !QFileInfo::exists(path_))
        return true;
    const auto found = readRecord(path_);
    if (!found)
        return !leaveInPlace(path_, found.error()) && movedOut(setAside(path_, found.error()));
    const bool sameGame = found->header.id == record.header.id;
    if (sameGame && found->header.assisted)
        assisted_ = record.header.id;
    if (continues(record, *found) && !isClosed(*found))
        return true;
    const bool mayGo = sameGame || found->header.id == displaceable_ || isClosed(*found);
    return mayGo && movedOut(archive(path_, *found));
}

/// Reports the first of a run of failures.
bool Slot::movedOut(const std::optional<WriteError>& error)
{
    if (error && !movingFails_)
        listener_.cannotMoveOut(*error);
    movingFails_ = error.has_value();
    return !error;
}

/// True for a file that a newer Gridfire, or a later try, may well read. Reports each such file once.
bool Slot::leaveInPlace(const QString& path, const ReadError& error)
{
    if (error.cause != ReadCause::TooNew && error.cause != ReadCause::Unreadable)
        return false;
    if (!leftInPlace_.contains(path)) {
        leftInPlace_ << path;
        listener_.setAside(path, error);
    }
    return true;
}

std::optional<WriteError> Slot::archive(const QString& path, const Record& record)
{
    if (!hasMoves(record) && !(record.network && canResume(record)) && QFile::remove(path))
        return std::nullopt;
    if (record.network && record.network->link && isOver(record)) { // Displaced before it was checked.
        Record finished = withoutLink(record);
        finished.network->stage = Stage::Closed;
        if (auto error = writeRecord(path, finished))
            return error;
    }
    // An older release may have left it plain. If it cannot be sealed, it is still better kept than lost.
    if (keepsSecrets(record)) {
        Record withoutChat = record;
        if (withoutChat.network)
            withoutChat.network->chat.clear();
        static_cast<void>(writeResumable(path, withoutChat));
    }
    const auto kept = History(root_).takeOver(path, record);
    return kept ? std::nullopt : std::optional(kept.error());
}

std::optional<WriteError> Slot::setAside(const QString& path, const ReadError& error)
{
    const QString damaged = root_ + "/damaged";
    if (auto failure = makeFolder(damaged))
        return failure;
    const QString target = freeNumberedPath(damaged + '/' + name_);
    if (auto failure = moveFile(path, target))
        return failure;
    listener_.setAside(target, error);
    return std::nullopt;
}

} // namespace gridfire::storage
