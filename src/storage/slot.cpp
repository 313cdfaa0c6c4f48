#include "storage/slot.h"

#include "storage/files.h"
#include "storage/json_field.h"

#include <QDir>
#include <QThread>

namespace gridfire::storage {
namespace {

constexpr int kMaxWindows = 1000;

/// QLockFile takes over at once from a process that it can tell has died. That leaves a lock emptied by a
/// kill, one made under an old host name, and any on a full disk.
bool lockOrTakeOver(QLockFile& lock)
{
    constexpr int kLockWritingMs = 50;
    lock.setStaleLockTime(0); // A game may last for days.
    if (lock.tryLock(0) || lock.error() != QLockFile::LockFailedError)
        return lock.isLocked();
    if (!lock.getLockInfo(nullptr, nullptr, nullptr))
        QThread::msleep(kLockWritingMs); // Its owner may be creating it this instant.
    // The system refuses this for as long as a living process holds the file.
    return lock.removeStaleLockFile() && lock.tryLock(0);
}

/// A kill in the middle of a write can leave QSaveFile's "NAME.gridfire.AbCdEf" behind.
void removeHalfWrittenCopies(const QString& path)
{
    const QFileInfo file(path);
    for (const QFileInfo& copy : file.dir().entryInfoList({file.fileName() + ".??????"}, QDir::Files))
        QFile::remove(copy.filePath());
}

} // namespace

Slot::Slot(const QString& root, GameKind kind, Listener listener)
    : root_(root), name_(toQString(kGameNames[kind])), listener_(std::move(listener))
{
}

std::optional<Record> Slot::peek()
{
    const bool held = lock_ != nullptr;
    auto record = resume();
    if (!held)
        release();
    return record;
}

std::optional<Record> Slot::resume()
{
    for (const QString& path : lock_ ? QStringList(path_) + savedGames() : savedGames()) {
        // On a read-only or full disk no lock can be made, but the game can still be played.
        if (claim(path) == Claim::Busy)
            continue;
        if (auto record = readUnfinished(path)) {
            owner_ = lock_ ? record->header.id : QUuid();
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

std::optional<WriteError> Slot::write(const Record& record)
{
    if (auto error = claimForWriting())
        return error;
    if (auto error = makeRoomFor(record))
        return error;
    if (auto error = writeRecord(path_, record))
        return error;
    owner_ = record.header.id;
    if (!isOver(record))
        return std::nullopt;
    auto error = archive(path_, record);
    if (!error)
        release();
    return error;
}

Slot::Claim Slot::claim(const QString& path)
{
    if (lock_ && path == path_)
        return Claim::Taken;
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    if (!lockOrTakeOver(*lock))
        return lock->error() == QLockFile::LockFailedError ? Claim::Busy : Claim::Failed;
    lock_ = std::move(lock);
    path_ = path;
    removeHalfWrittenCopies(path);
    return Claim::Taken;
}

std::optional<WriteError> Slot::claimForWriting()
{
    // Each time, since the folder may have been deleted in the middle of a game.
    if (auto error = makeFolder(folder()))
        return error;
    if (lock_)
        return std::nullopt;
    const QStringList saved = savedGames();
    for (int index = 0; index < kMaxWindows; ++index) {
        const int number = index + 1 - static_cast<int>(saved.size());
        const Claim result = claim(number < 1 ? saved[index] : numberedPath(folder() + '/' + name_, number));
        if (result == Claim::Taken)
            return std::nullopt;
        if (result == Claim::Failed)
            break;
    }
    return WriteError{QFileInfo(folder()).isWritable() ? WriteCause::CannotWrite : WriteCause::CannotCreate,
                      folder()};
}

QStringList Slot::savedGames() const
{
    QStringList paths;
    const QStringList pattern(name_ + '*' + kRecordSuffix);
    for (const QFileInfo& file : QDir(folder()).entryInfoList(pattern, QDir::Files, QDir::Time))
        paths << folder() + '/' + file.fileName();
    return paths;
}

/// Clears the file away if it holds anything else. Should that fail, the next write tries again and reports
/// it.
std::optional<Record> Slot::readUnfinished(const QString& path)
{
    if (!QFileInfo::exists(path))
        return std::nullopt;
    auto record = readRecord(path);
    if (record && !isOver(*record))
        return *std::move(record);
    if (lock_)
        static_cast<void>(record ? archive(path, *record) : setAside(path, record.error()));
    return std::nullopt;
}

std::optional<WriteError> Slot::makeRoomFor(const Record& record)
{
    if (record.header.id == owner_ || !QFileInfo::exists(path_))
        return std::nullopt;
    const auto displaced = readRecord(path_);
    if (!displaced)
        return setAside(path_, displaced.error());
    return continues(record, *displaced) ? std::nullopt : archive(path_, *displaced);
}

std::optional<WriteError> Slot::archive(const QString& path, const Record& record)
{
    const auto kept = History(root_).takeOver(path, record);
    if (!kept)
        return kept.error();
    listener_.archived(*kept);
    return std::nullopt;
}

std::optional<WriteError> Slot::setAside(const QString& path, const ReadError& error)
{
    const QString damaged = root_ + "/damaged";
    if (auto failure = makeFolder(damaged))
        return failure;
    QString target;
    for (int number = 1; number == 1 || QFileInfo::exists(target); ++number)
        target = numberedPath(damaged + '/' + name_, number);
    if (auto failure = moveFile(path, target))
        return failure;
    listener_.setAside(target, error);
    return std::nullopt;
}

} // namespace gridfire::storage
