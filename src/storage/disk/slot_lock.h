#pragma once

#include <QDateTime>
#include <QLockFile>

namespace gridfire::storage {

/// Tells other windows that an unfinished game's file is in use, for as long as this object lives.
class SlotLock {
public:
    enum class Claim { Taken, Busy, Failed };

    explicit SlotLock(const QString& gamePath) : file_(gamePath + ".lock") {}

    /// Whether a living window has the file, this one included.
    static bool isHeld(const QString& gamePath);

    /// Does not wait, and takes over from a process that has died.
    Claim claim();

    /// False once the lock file has been deleted, even if another window has since made one of that name.
    bool intact() const;

private:
    bool lockOrTakeOver();

    QLockFile file_;
    QDateTime born_;
};

} // namespace gridfire::storage
