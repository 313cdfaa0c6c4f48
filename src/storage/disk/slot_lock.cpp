#include "storage/disk/slot_lock.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QThread>

namespace gridfire::storage {

bool SlotLock::isHeld(const QString& gamePath)
{
    SlotLock lock(gamePath);
    return QFileInfo::exists(lock.file_.fileName()) && lock.claim() == Claim::Busy;
}

SlotLock::Claim SlotLock::claim()
{
    if (!lockOrTakeOver())
        return file_.error() == QLockFile::LockFailedError ? Claim::Busy : Claim::Failed;
    born_ = QFileInfo(file_.fileName()).birthTime();
    return Claim::Taken;
}

// Either sign alone can mislead: two sandboxes give the same process id, and some file systems keep no birth
// time.
bool SlotLock::intact() const
{
    qint64 process = 0;
    return file_.getLockInfo(&process, nullptr, nullptr) && process == QCoreApplication::applicationPid() &&
           QFileInfo(file_.fileName()).birthTime() == born_;
}

/// QLockFile takes over at once from a process that it can tell has died. That leaves a lock emptied by a
/// kill, one made under an old host name, and any on a full disk.
bool SlotLock::lockOrTakeOver()
{
    constexpr int kLockWritingMs = 50;
    file_.setStaleLockTime(0); // A game may last for days.
    if (file_.tryLock(0) || file_.error() != QLockFile::LockFailedError)
        return file_.isLocked();
    if (!file_.getLockInfo(nullptr, nullptr, nullptr))
        QThread::msleep(kLockWritingMs); // Its owner may be creating it this instant.
    // The system refuses this for as long as a living process holds the file.
    return file_.removeStaleLockFile() && file_.tryLock(0);
}

} // namespace gridfire::storage
